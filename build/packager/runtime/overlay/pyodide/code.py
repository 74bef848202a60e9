"""The original imports inspect."""

from _pyodide._base import eval_code  # noqa: F401
