"""A match on two devices: its protocol, referee and relays. The page fetches this when it is needed."""
