"""Runs in Pyodide: compiles the wanted modules, and all that they can import, for its Python."""

import _imp
import ast
import importlib.util
import marshal
import sys

# An unchecked, hash-based header: no timestamp, and no source to compare with.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def main(files, settings):
    paths = {module_name(path): path for path in files}
    reached = dict.fromkeys(settings["wanted"] or paths, "the game")
    waiting, compiled = sorted(reached), {}
    while waiting:
        name = waiting.pop()
        path = paths.get(name)
        if not path:
            continue
        module = ast.parse(files[path], path)
        if not _imp.is_frozen(name):
            code = compile(
                stripped(module, is_ours=path.startswith("game/")),
                path,
                "exec",
                optimize=settings["optimize"],
            )
            compiled[path + "c"] = HEADER + marshal.dumps(code)
        package = name if path.endswith("/__init__.py") else name.rpartition(".")[0]
        for needed, certain in [(package, True), *imports(module, package)]:
            if needed not in reached and (certain or not left_out(needed, settings["left_out"])):
                reached[needed] = name
                waiting.append(needed)
    present = {*paths, *sys.builtin_module_names}
    return compiled, {name: importer for name, importer in reached.items() if name in present}


def module_name(path):
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def left_out(name, unwanted):
    return any(name == other or name.startswith(other + ".") for other in unwanted)


def imports(node, package, certain=True):
    """Every module that this code can import, however rarely, and whether it always does."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, certain) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        yield from ((name, certain) for name in (base, *(f"{base}.{alias.name}" for alias in node.names)))
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'"):
        certain = certain and isinstance(node, ast.Module | ast.Try)
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.expr):
                yield from imports(child, package, certain)


def stripped(module, is_ours):
    """Without docstrings. Ours lose the annotations of functions too, which libraries may read."""
    for node in ast.walk(module):
        documented = isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef)
        if documented and ast.get_docstring(node) is not None:
            node.body = node.body[1:] or [ast.copy_location(ast.Pass(), node.body[0])]
        if is_ours and isinstance(node, ast.FunctionDef):
            node.returns = None
        elif is_ours and isinstance(node, ast.arg):
            node.annotation = None
    return module
