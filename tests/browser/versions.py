"""Other versions of a built site, made by changing the game's archive."""

import hashlib
import json
import re

from packager.trees import unzipped, zipped


def described_build(site):
    return json.loads(re.search(rb'id="build">(.*?)</script>', site["index.html"])[1])


def file_name(site, role):
    return described_build(site)["files"][role]["name"]


def next_version(site, added=None):
    """The same game with more files in it; by default, /app/version.txt."""
    build, old = described_build(site), file_name(site, "game")
    archive = unzipped(site[old])
    game = {**unzipped(archive["assets/game.zip"]), **(added or {"version.txt": b"next"})}
    content = zipped({**archive, "assets/game.zip": zipped(game, deflate=False)})
    sha256 = hashlib.sha256(content).hexdigest()
    name, before = f"pegs-and-pins-{sha256[:12]}.apk", json.dumps(build)
    build["files"]["game"] = {"name": name, "size": len(content), "wire": len(content), "sha256": sha256}
    build["version"] = sha256[-12:]
    page = site["index.html"].replace(before.encode(), json.dumps(build).encode())
    return {**{key: file for key, file in site.items() if key != old}, name: content, "index.html": page}
