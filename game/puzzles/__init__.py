"""Where a puzzle comes from, and a puzzle in progress."""
