"""What is kept: the store, its collections, backups, and the formats of records and saves."""
