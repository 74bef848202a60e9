"""Other versions of a built site, made by adding files to the game's archive, and ways to damage it."""

import json
import re

import brotli

from packager.site import forms
from packager.site.page import gzipped
from packager.trees import unzipped

IS_NEXT_VERSION = "pegsAndPins.pyodide.FS.analyzePath('/app/version.txt').exists"


def described_build(site):
    return json.loads(re.search(rb'id="build">(.*?)</script>', site["index.html"])[1])


def file_name(site, role):
    return described_build(site)["files"][role]["name"]


def next_version(site, added=None):
    """The same game with more files in it; by default, /app/version.txt."""
    build, old = described_build(site), file_name(site, "game")
    [inner] = (content for name, content in unzipped(site[old]).items() if name.endswith(".zip"))
    files = {**unzipped(inner), **(added or {"version.txt": b"next"})}
    new = forms.archive(re.sub(r"\w{12}(?=\.)", "{}", old), files)
    squeezed, before = brotli.compress(new.content, quality=1), json.dumps(build)
    build["files"]["game"] = forms.described(new, squeezed, gzipped(new.plain))
    build["version"] = build["files"]["game"]["sha256"][-12:]
    page = site["index.html"].replace(before.encode(), json.dumps(build).encode())
    kept = {name: file for name, file in site.items() if name != old}
    return {**kept, new.name: new.plain, new.brotli_name: squeezed, "index.html": page}


def flipped(content, at):
    return content[:at] + bytes([content[at] ^ 4]) + content[at + 1 :]


def with_a_flipped_bit(request, content):
    request.reply(200, {"Cache-Control": "max-age=3600"}, flipped(content, len(content) // 2))


def as_page(change):
    return lambda request, content: request.reply(200, {"Content-Type": "text/html"}, change(content))


def hung_up_halfway(request, content):
    request.begin(200, {"Content-Type": "text/html"}, len(content))
    request.wfile.write(content[: len(content) // 2])


PAGE_FAULTS = {
    "cut halfway": as_page(lambda page: page[: len(page) // 2]),
    "cut near its end": as_page(lambda page: page[:-300]),
    "empty": as_page(lambda page: b""),
    "a bit in a script": as_page(lambda page: flipped(page, len(page) - 2000)),
    "a bit in the list of files": as_page(lambda page: flipped(page, page.index(b'"files"'))),
    "hung up": hung_up_halfway,
}
