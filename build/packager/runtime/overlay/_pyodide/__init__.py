"""Pyodide's core imports three large modules as it starts. Until it has, small stand-ins take their names."""

import sys

from . import _base, _importhook  # noqa: F401


def _no_event_loop():
    raise RuntimeError("This build of Python has no event loop.")


def _from_real_traceback(name):
    if name.startswith("__"):
        raise AttributeError(name)
    import traceback

    return getattr(traceback, name)


_STAND_INS = {
    "asyncio": {"get_event_loop": _no_event_loop},
    "inspect": {"iscoroutinefunction": lambda function: False},
    "traceback": {"__getattr__": _from_real_traceback},
}


def _place_stand_ins():
    for name, members in _STAND_INS.items():
        sys.modules[name] = type(sys)(name)
        vars(sys.modules[name]).update(members)


def remove_stand_ins():
    for name in _STAND_INS:
        del sys.modules[name]


_place_stand_ins()
