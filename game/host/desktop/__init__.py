"""The game in a window. None of this is in the page."""
