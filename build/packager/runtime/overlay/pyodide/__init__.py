"""Imported once the core has started. The original starts an event loop, which the game does without."""

import _pyodide

_pyodide.remove_stand_ins()
