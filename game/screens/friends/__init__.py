"""Playing a friend: the ways to do it, challenges, and the running scores."""
