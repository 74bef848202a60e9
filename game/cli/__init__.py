"""The commands for players. The packager adds its own to them."""
