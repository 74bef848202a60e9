"""The original imports inspect, to give JavaScript functions typed signatures. The game uses none."""

from _pyodide_core import JsFuncSignature, js2py_default_call_result, py2js_default

no_default = object()
# All arguments and results are converted in the usual way.
default_signature = JsFuncSignature(
    None, False, 0, (), (), py2js_default, (), (), (), py2js_default, js2py_default_call_result
)


def _unsupported(*arguments):
    raise NotImplementedError("This build of Pyodide binds no signatures.")


get_attr_sig = func_to_sig = bind_class_sig = _unsupported
