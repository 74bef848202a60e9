"""All of Pick that is drawn."""
