"""runPython and pyimport, without the original's ast, tokenize, copy and textwrap."""

import sys

# What Pyodide evaluates at each start. Answering these by rote leaves Python's compiler asleep.
_AT_EACH_START = {
    "{}": dict,
    "import importlib; importlib": lambda: pyimport_impl("importlib"),
    "import __main__; __main__.__dict__": lambda: vars(sys.modules["__main__"]),
    "import builtins; builtins.__dict__": lambda: vars(sys.modules["builtins"]),
}


def eval_code(source, globals=None, locals=None, *, filename="<exec>"):
    """Run the source, and return the value of its last line if that is an expression."""
    if source in _AT_EACH_START:
        return _AT_EACH_START[source]()
    import _ast

    globals = {} if globals is None else globals
    if source.lstrip("\n")[:1].isspace():
        from textwrap import dedent

        source = dedent(source)
    module = compile(source, filename, "exec", _ast.PyCF_ONLY_AST)
    last = module.body.pop() if module.body and isinstance(module.body[-1], _ast.Expr) else None
    exec(compile(module, filename, "exec"), globals, locals)
    return last and eval(compile(_ast.Expression(last.value), filename, "eval"), globals, locals)


def pyimport_impl(name):
    __import__(name)
    return sys.modules[name]
