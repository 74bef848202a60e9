"""A friend with no browser can sit at a real relay, and a test can read what is there."""

from packager.nostr.wire import RealNetwork, TableKeys

__all__ = ["RealNetwork", "TableKeys"]
