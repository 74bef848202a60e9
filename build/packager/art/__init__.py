"""Makes the game's own texture, sounds and pictures."""
