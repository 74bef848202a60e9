"""The board of a puzzle of Code, and its pencil marks."""
