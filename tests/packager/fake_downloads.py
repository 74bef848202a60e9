"""What the stand-ins for other people's hosts serve."""

import hashlib
import io
import tarfile

from packager.inputs.pins import Pin
from packager.trees import zipped

WHEEL = {"pygame/__init__.py": b"", "pygame_static.so": b"\0asm"}
PIN = Pin("pygame-ce", "0", "pygame_ce-0.whl", hashlib.sha256(zipped(WHEEL)).hexdigest())


def tarball(files):
    """A name with a string in place of its content is a link."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=1) as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(f"release/{name}")
            if isinstance(content, str):
                member.type, member.linkname = tarfile.SYMTYPE, content
                archive.addfile(member)
            else:
                member.size = len(content)
                archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()
