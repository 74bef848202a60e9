"""pygame-ce for Pyodide, which no package registry offers ready-made."""
