"""Runs in Pyodide: where in memory the tables of the Chinese, Japanese and Korean codecs lie."""

import ctypes
import importlib


class Row(ctypes.Structure):
    """The characters that share a first byte."""

    _fields_ = [("cells", ctypes.c_void_p), ("first", ctypes.c_ubyte), ("last", ctypes.c_ubyte)]


class Charset(ctypes.Structure):
    _fields_ = [
        ("name", ctypes.c_char_p),
        ("encoding", ctypes.POINTER(Row)),
        ("decoding", ctypes.POINTER(Row)),
    ]


def main(files, settings):
    unwrap = ctypes.pythonapi.PyCapsule_GetPointer
    unwrap.argtypes, unwrap.restype = [ctypes.py_object, ctypes.c_char_p], ctypes.POINTER(Charset)
    spans = []
    for region in ("cn", "hk", "jp", "kr", "tw"):
        for name, capsule in vars(importlib.import_module(f"_codecs_{region}")).items():
            # The one table of character pairs is small, and laid out differently.
            if name.startswith("__map_") and not name.endswith("_pair"):
                charset = unwrap(capsule, b"multibytecodec.map").contents
                rows = [row for table in (charset.encoding, charset.decoding) if table for row in table[:256]]
                spans += [(row.cells, 2 * (row.last - row.first + 1)) for row in rows if row.cells]
    return {}, spans
