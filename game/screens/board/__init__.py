"""What every game's board is built on. It sees a view of the match, and never a hidden secret."""
