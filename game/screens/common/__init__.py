"""What any scene may use, a board too. Nothing here leads to a save or a secret."""
