"""What Mass adds to the menus."""
