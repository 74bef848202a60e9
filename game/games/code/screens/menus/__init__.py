"""What Code adds to the menus."""
