"""The first screen, and where it leads."""
