"""What a player keeps: saves, settings, statistics, daily puzzles and challenges."""
