"""The screens of a match on two devices. The page fetches them together with `game.remote`."""
