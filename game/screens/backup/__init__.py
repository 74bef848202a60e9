"""Keeping progress: export, import, erasing, and what to do where storage is at risk."""
