"""The command as a process of its own, under the Python that runs the tests."""

import sys

COMMAND = [sys.executable, "-c", "import sys; from packager.cli import main; sys.exit(main())"]
