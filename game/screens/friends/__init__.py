"""Playing a friend: who they are, what waits from each, and the ways to begin."""
