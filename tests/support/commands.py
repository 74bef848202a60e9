"""Running the command as a person would."""

import signal
import subprocess
import sys
import urllib.request
from contextlib import contextmanager

COMMAND = (sys.executable, "-m", "packager")


def command(*words, program=COMMAND, **options):
    return subprocess.run(
        [*program, *map(str, words)], capture_output=True, text=True, timeout=900, **options
    )


@contextmanager
def running(*words, program=COMMAND, **options):
    """Leaving the block presses Ctrl-C, which must give no traceback."""
    process = subprocess.Popen(
        [*program, *words],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A test run started in the background would pass on its deafness to Ctrl-C.
        preexec_fn=(lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
        if sys.platform != "win32"
        else None,
        **options,
    )
    try:
        yield process
    finally:
        process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
        try:
            errors = process.communicate(timeout=30)[1]
        finally:
            process.kill()
    assert "Traceback" not in errors


def get(url):
    return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=30)
