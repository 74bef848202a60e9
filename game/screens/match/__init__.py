"""Runs a match on the screen: passes moves to the table, tells what came of them, and picks the scene."""
