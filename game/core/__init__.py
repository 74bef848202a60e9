"""What a game is, and what all games share. It imports nothing else of the project."""
