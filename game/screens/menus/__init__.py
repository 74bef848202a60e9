"""The parts that several menus are built from."""
