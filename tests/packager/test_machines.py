"""The first command, on machines that differ from the one it was written on."""

import datetime
import ipaddress
import os
import ssl
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from packager.browsers.hosts import Host
from packager.errors import BuildError
from packager.inputs import node
from packager.inputs.pypi import pypi_source
from packager.processes import run_program
from packager.trees import read_tree, write_tree, zipped
from tests.packager.fake_downloads import PIN, WHEEL

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def real_node():
    """The program itself, not a version manager's script, which would need the PATH."""
    return run_program([node.node_program("node"), "--print", "process.execPath"], "No Node.").strip()


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in for Node is a shell script.")
@pytest.mark.parametrize("has_deflate_raw", [True, False])
def test_node_is_chosen_by_what_it_can_do(has_deflate_raw, real_node, empty_cache, tmp_path, monkeypatch):
    # As in Node 20.11: the class is there, and refuses this one format.
    older = "globalThis.DecompressionStream = function (f) { if (f === 'deflate-raw') throw TypeError(f) }"
    (tmp_path / "first.cjs").write_text("" if has_deflate_raw else older)
    script = f'#!/bin/sh\nexec "{real_node}" --require "{tmp_path}/first.cjs" "$@"\n'
    programs = [f"{place}/bin/{name}" for place in ("machine", "conda") for name in ("node", "npm")]
    write_tree(dict.fromkeys(programs, script.encode()), tmp_path)
    for program in programs:
        (tmp_path / program).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "machine/bin"))
    monkeypatch.setattr(node, "conda_environment", lambda packages: tmp_path / "conda")
    chosen = node.node_program.__wrapped__("node")
    assert chosen == tmp_path / ("machine" if has_deflate_raw else "conda") / "bin/node"


def certify_loopback(path):
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=Loopback")
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(
            x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))]), False
        )
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(certificate.public_bytes(pem) + secret)


@pytest.mark.skipif(
    sys.platform != "linux", reason="Elsewhere a test cannot stand in for the system's store."
)
def test_a_python_without_root_certificates_uses_the_systems(empty_cache, tmp_path, monkeypatch):
    pin = PIN._replace(filename="pygame_ce-0.tar.gz")
    listing = f'<a href="../{pin.filename}">{pin.filename}</a>'.encode()
    host = Host({pin.filename: zipped(WHEEL), "pygame-ce/index.html": listing})
    certify_loopback(tmp_path / "loopback.pem")
    secure = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    secure.load_cert_chain(tmp_path / "loopback.pem")
    host.socket = secure.wrap_socket(host.socket, server_side=True)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("PIP_INDEX_URL", host.url.replace("http:", "https:"))
    for variable in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(variable, str(tmp_path / "absent"))
    with host:
        with pytest.raises(BuildError, match="CERTIFICATE_VERIFY_FAILED"):
            pypi_source(pin)
        monkeypatch.setattr("truststore._openssl._CA_FILE_CANDIDATES", [str(tmp_path / "loopback.pem")])
        assert pypi_source(pin).read_bytes() == zipped(WHEEL)


@pytest.mark.parametrize(("script", "module"), [("play.py", "__main__.py"), ("check.py", "checks.py")])
def test_the_scripts_and_their_children_need_no_pth_file(script, module, tmp_path):
    """A small checkout, in whose environment the project's .pth file has no effect."""
    child = "import game, packager; print(game.NAME, packager.NAME)"
    files = {
        **read_tree(ROOT, "pyproject.toml", "build/*.py"),
        "game/__init__.py": b"NAME = 'game'",
        "build/packager/__init__.py": b"NAME = 'packager'",
        f"build/packager/{module}": f"import subprocess as s, sys; s.run([sys.executable, '-c', {child!r}], "
        "cwd=sys.prefix)".encode(),
        ".venv/made": b"",
    }
    write_tree(files, tmp_path)
    venv.create(tmp_path / ".venv", symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": tmp_path / ".venv", "platbase": tmp_path / ".venv"})
    # A pip that succeeds and installs nothing.
    write_tree({"pip.py": b""}, Path(paths["purelib"]))
    done = subprocess.run(
        [sys.executable, tmp_path / "build" / script],
        cwd=tmp_path / ".venv",
        env={**os.environ, "PYTHONPATH": ""},
        capture_output=True,
        text=True,
    )
    assert done.stdout.split() == ["game", "packager"], done.stderr


def test_a_checkout_on_windows_has_the_same_bytes(tmp_path):
    files = {
        **read_tree(ROOT, "assets/**/*", "tests/samples/*", "build/packager/wheel/**/*", "index.html"),
        "tests/samples/written-on-windows.json": b"{\r\n}\r\n",
        "assets/tables/looks-like-text.bin": b"a\r\nb\n",
    }
    write_tree({**files, ".gitattributes": (ROOT / ".gitattributes").read_bytes()}, tmp_path / "origin")
    for step in (["init"], ["add", "."], ["checkout-index", "--all", "--prefix=../clone/"]):
        command = ["git", "-c", "core.autocrlf=true", "-c", "core.safecrlf=false", *step]
        subprocess.run(command, cwd=tmp_path / "origin", check=True, capture_output=True)
    cloned = read_tree(tmp_path / "clone")
    assert [name for name in files if cloned[name] != files[name]] == []
