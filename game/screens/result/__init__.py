"""After a match: the result, the review and sharing."""
