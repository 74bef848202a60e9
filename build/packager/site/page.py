"""index.html with its slots filled: once for the site, and once as a single file with everything inside."""

import base64
import gzip
import hashlib
import html
import json
import re
from collections.abc import Mapping

from packager.site import loading_art
from packager.trees import Tree

_PAGE_SCRIPTS = (
    "reading.js",
    "elements.js",
    "sound.js",
    "fonts.js",
    "dates.js",
    "clipboard.js",
    "idb.js",
    "saves.js",
    "own-tab.js",
    "files.js",
    "network.js",
    "bell.js",
    "printing.js",
    "keys.js",
    "pinch.js",
    "pointers.js",
    "lift.js",
    "history.js",
    "links.js",
    "releases.js",
    "page.js",
)
_LOADER_SCRIPTS = (
    "words",
    "curtain",
    "unzip",
    "intact",
    "keeping",
    "sources",
    "downloads",
    "snapshot",
    "python",
    "features",
    "start",
)
# Pyodide evaluates the JavaScript inside SDL, so both policies allow 'unsafe-eval'.
_POLICY = (
    "default-src 'none'; script-src {scripts} 'unsafe-eval'; style-src {styles}; "
    "base-uri 'none'; form-action 'none'; "
)
_RELAYS = "wss: ws://127.0.0.1:* ws://localhost:*"  # Players choose their own.
_SITE_SOURCES = f"connect-src 'self' {_RELAYS}; img-src 'self' data:; manifest-src 'self'; worker-src 'self'"
_SINGLE_SOURCES = f"connect-src data: {_RELAYS}; img-src data:"
_SITE_LINKS = """<link rel="icon" href="favicon.png">
<link rel="apple-touch-icon" href="icon-192.png">
<link rel="manifest" href="manifest.json">
<link rel="license" href="licences.txt">"""
_LOADING_TEXT = """<p id="loading-text"></p>
<p id="loading-stuck">The game has not started. Reload the page, or use a newer browser.</p>"""


def site_page(template: str, web: Tree, build: Mapping[str, object]) -> bytes:
    return _page(template, web, build, _SITE_SOURCES, _SITE_LINKS, "")


def single_page(
    template: str, web: Tree, build: Mapping[str, object], packed: Tree, icon: bytes, licences: bytes
) -> bytes:
    """`packed` holds each of the build's files, gzipped."""
    link = f'<link rel="icon" href="data:image/png;base64,{_base64(icon)}">'
    data = [
        f'<script type="text/plain" id="{name}">{_base64(content)}</script>'
        for name, content in packed.items()
    ]
    data.append(f'<template id="licences">\n{html.escape(licences.decode(), quote=False)}</template>')
    return _page(template, web, {**build, "embedded": True}, _SINGLE_SOURCES, link, "\n".join(data))


def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6, mtime=0)


def _page(
    template: str, web: Tree, build: Mapping[str, object], sources: str, links: str, data: str
) -> bytes:
    game = "\n".join(_text(web[name]) for name in _PAGE_SCRIPTS if name in web)
    loader = "\n".join(_text(web[f"loader/{name}.js"]) for name in _LOADER_SCRIPTS)
    scripts = [
        f'<script type="application/json" id="build">{json.dumps(build)}</script>',
        f"<script>\n{game}</script>",
        f'<script>\n(() => {{\n"use strict";\n{loader}}})();\n</script>',
    ]
    page = _filled(
        template,
        **loading_art.slots(),
        links=links,
        text=_LOADING_TEXT,
        styles=f"<style>\n{_text(web.get('page.css', b''))}</style>",
        scripts="\n".join([*scripts, "<!--data--><!--/data-->"]),
    )
    policy = _POLICY.format(scripts=_hashes(page, "script"), styles=_hashes(page, "style")) + sources
    return _filled(
        page, policy=f'<meta http-equiv="Content-Security-Policy" content="{policy}">', data=data
    ).encode()


def _filled(template: str, **slots: str) -> str:
    return re.sub(r"(?s)<!--(\w+)-->.*?<!--/\1-->", lambda slot: slots.get(slot[1], slot[0]), template)


def _hashes(page: str, tag: str) -> str:
    bodies = re.findall(f"(?s)<{tag}>(.*?)</{tag}>", page)
    return " ".join(f"'sha256-{_base64(hashlib.sha256(body.encode()).digest())}'" for body in bodies)


def _text(source: bytes) -> str:
    """Without indents and lines of comment, and with the line ends that a browser hashes."""
    lines = map(str.strip, source.decode().replace("\r\n", "\n").split("\n"))
    return "".join(f"{line}\n" for line in lines if line and not line.startswith("//"))


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
