"""One folder for each game, and the list of them."""
