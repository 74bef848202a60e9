"""A web server for one site held in memory, on loopback only."""

import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socket import socket
from urllib.parse import unquote, urlsplit

from packager.trees import Tree

LOOPBACK = "127.0.0.1"
# Python's own table comes from the machine, and on Windows it is often wrong about JavaScript.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}


def content_type(name: str) -> str:
    return _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")


class Handler(BaseHTTPRequestHandler):
    server: "SiteServer"

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        self.server.answer(self, path.removeprefix("/") + ("index.html" if path.endswith("/") else ""))

    do_HEAD = do_GET

    def begin(self, status: int, headers: dict[str, str], length: int) -> None:
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(length)}.items():
            self.send_header(name, value)
        self.end_headers()

    def reply(self, status: int, headers: dict[str, str], body: bytes) -> None:
        self.begin(status, headers, len(body))
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    # On Windows this option lets a second server take a port that is in use.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 32

    def __init__(self, site: Tree, port: int = 0) -> None:
        self.site = site
        super().__init__((LOOPBACK, port), Handler)

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.server_port}/"

    def answer(self, request: Handler, name: str) -> None:
        if name in self.site:
            request.reply(
                HTTPStatus.OK,
                {"Content-Type": content_type(name), "Cache-Control": "no-cache"},
                self.site[name],
            )
        else:
            request.reply(HTTPStatus.NOT_FOUND, {"Content-Type": content_type("a.txt")}, b"Not found\n")

    def handle_error(self, request: socket | tuple[bytes, socket], client_address: tuple[str, int]) -> None:
        # A browser hangs up whenever a tab is closed.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)
