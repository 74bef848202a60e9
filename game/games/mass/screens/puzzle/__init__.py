"""The board of a puzzle of Mass, and its pencil marks."""
