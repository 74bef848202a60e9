"""Lock riddles in English, read by a closed grammar."""
