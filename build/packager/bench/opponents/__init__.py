"""How strong and how fast the opponents are."""
