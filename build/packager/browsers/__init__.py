"""Real browsers, and hosts on loopback for them to visit: for the tests, the bench and the pictures."""
