"""urllib.parse imports the original, of 15 KB, only to check IPv6 addresses. The game takes none."""


def ip_address(address):
    raise ValueError("This build of Pyodide reads no IPv6 address.")
