"""python -m packager is the pegs-and-pins command."""

import sys

from packager.cli import main

sys.exit(main())
