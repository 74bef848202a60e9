"""Set up, build and play: python3 build/play.py. Any arguments go to the pegs-and-pins command."""

import sys

import bootstrap

if __name__ == "__main__":
    bootstrap.prepare()
    bootstrap.hand_over("packager", sys.argv[1:])
