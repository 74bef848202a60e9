"""What the game's code can ask of the standard library, on any path."""

import ast
import codecs
from collections.abc import Iterator

from packager.errors import BuildError
from packager.trees import Tree

# Python looks codecs up by name, so no import statement shows them. json guesses at the wide ones.
_USUAL_CODECS = "ascii latin-1 utf-8 utf-8-sig utf-16 utf-16-be utf-16-le utf-32 utf-32-be utf-32-le"
_OURS = ("game", "pygame", "js", "pyodide_js")


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imported_modules(sources: Tree) -> dict[str, str]:
    """Each module from outside the game, with a file that imports it. `from a import b` also gives a.b."""
    found = {}
    for path, node in _nodes(sources):
        if isinstance(node, ast.Import):
            found.update({alias.name: path for alias in node.names})
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            found.update({node.module: path, **{f"{node.module}.{alias.name}": path for alias in node.names}})
    return {name: path for name, path in found.items() if name.partition(".")[0] not in _OURS}


def named_codecs(sources: Tree) -> list[str]:
    names = set(_USUAL_CODECS.split())
    for _, node in _nodes(sources):
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("encode", "decode"):
            names.update(_codec(argument) for argument in node.args[:1])
        elif isinstance(node, ast.keyword) and node.arg == "encoding":
            names.add(_codec(node.value))
    return sorted(names - {""})


def _codec(node: ast.expr) -> str:
    try:
        return codecs.lookup(str(node.value)).name if isinstance(node, ast.Constant) else ""
    except LookupError:
        return ""


def _nodes(sources: Tree) -> Iterator[tuple[str, ast.AST]]:
    for path, source in sources.items():
        try:
            waiting: list[ast.AST] = [ast.parse(source, path)]
        except SyntaxError as error:
            raise BuildError(f"{path}, line {error.lineno}: {error.msg}") from None
        while waiting:
            node = waiting.pop()
            if isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING"):
                waiting.extend(node.orelse)
            else:
                waiting.extend(ast.iter_child_nodes(node))
                yield path, node
