"""A match in play: the table that writes it, the seats that hold its secrets, and the view for screens."""
