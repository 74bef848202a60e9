"""Python as the page runs it: Pyodide, cut down to what the game needs."""
