"""Set up and run the checks: python3 build/check.py [--quick | --all-engines | --full] [PYTEST ARGUMENTS]."""

import os
import sys

import bootstrap

if __name__ == "__main__":
    bootstrap.prepare("[test]")
    os.chdir(bootstrap.ROOT)
    bootstrap.hand_over("packager.checks", sys.argv[1:])
