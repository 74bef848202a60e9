"""Nostr from Python: for checking relays, and for measuring and testing play through them."""
