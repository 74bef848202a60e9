"""The programs that compute the opponents' tables in assets/tables."""
