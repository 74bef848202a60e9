"""From the game's sources and a pygame-ce wheel to the site, the itch.io zip and the single page."""

from fnmatch import fnmatchcase
from importlib.metadata import version

from packager.inputs import pins
from packager.inputs.node import npm_package
from packager.progress import announce
from packager.runtime.core import pyodide_core
from packager.runtime.jobs import compile_modules
from packager.runtime.library import python_library
from packager.runtime.snapshot import Runtime, smoke_test, with_snapshot
from packager.site import forms, page, parts
from packager.site.assets import game_assets
from packager.site.itch import itch_zip
from packager.site.licences import licences
from packager.site.packing import MAIN, archive_name, pack
from packager.site.web_app import web_app_files
from packager.sources import GAME, TEMPLATE, WEB
from packager.trees import Tree, digest, read_tree, under, zipped
from packager.wheel.compiling import is_our_own

SITE, ITCH_ZIP, SINGLE_PAGE = "web", "pegs-and-pins-itch.zip", "pegs-and-pins.html"
_NOT_IN_THE_PAGE = (
    "game/cli/*",
    "game/games/*/terminal*.py",
    "game/host/desktop/*",
    "game/host/web/*",
    "game/assets/*",
)
_NAMES = {
    "wasm": "pyodide-{}.wasm",
    "script": "pyodide-{}.js",
    "pygame": "pygame-ce-{}.wasm",
    "snapshot": "snapshot-{}.zip",
    "library": "library-{}.zip",
    "remote": "two-devices-{}.zip",
    "plain": "plain-start-{}.zip",
}
_KEPT_EXTRAS = ["manifest.json", "favicon.png", "icon-192.png"]


def make_bundle(wheel: Tree) -> Tree:
    sources = game_sources()
    web = {**read_tree(WEB), "idb.js": (npm_package(pins.IDB) / "build" / "umd.js").read_bytes()}
    core, archives = shipped_runtime(sources, wheel)
    announce("Checking that the game plays")
    smoke_test(sources, core, archives)

    announce("Packing")
    extras = {**web_app_files(), "licences.txt": licences(wheel)}
    archives["game"]["game/assets/licences.txt"] = extras["licences.txt"]
    game, archives["remote"] = parts.split_remote(archives.pop("game"), web)
    packed, template = pack(game, TEMPLATE.read_text(encoding="utf-8"), extras["favicon.png"])
    files = {
        **{role: forms.program(_NAMES[role], content) for role, content in core.items()},
        **{role: forms.archive(_NAMES[role], archive) for role, archive in archives.items()},
        "game": forms.File(f"{archive_name(game)}.apk", zipped(game, deflate=False), packed),
    }
    plain = {file.name: file.plain for file in files.values()}
    gzipped = {name: page.gzipped(content) for name, content in plain.items()}
    brotli = forms.brotli_forms(list(files.values()))
    build = {
        "release": version("pegs-and-pins"),
        "version": digest({**plain, **extras, **web, "template": template.encode()}),
        "files": {
            role: forms.described(file, brotli[file.brotli_name], gzipped[file.name])
            for role, file in files.items()
        },
        "start": [role for role in files if role not in parts.ON_DEMAND],
        "probe": forms.PROBE,
        "extras": _KEPT_EXTRAS,
        "relays": [],
    }
    site = {
        **plain,
        **brotli,
        **extras,
        "index.html": page.site_page(template, web, build),
        "pegs-and-pins-worker.js": web["loader/intact.js"] + web["service-worker.js"],
    }
    single = page.single_page(template, web, build, gzipped, extras["favicon.png"], extras["licences.txt"])
    return {**under(SITE, site), ITCH_ZIP: itch_zip(site), SINGLE_PAGE: single}


def shipped_runtime(sources: Tree, wheel: Tree) -> Runtime:
    runtime = compiled_runtime(sources, wheel)
    # Another wheel is many libraries, each linked only when Python imports it.
    return with_snapshot(runtime) if is_our_own(wheel) else runtime


def compiled_runtime(sources: Tree, wheel: Tree) -> Runtime:
    library = python_library(sources, wheel)
    core = pyodide_core(wheel, library.unused_c_modules)
    announce("Compiling the game")
    bytecode, _ = compile_modules({"main.py": MAIN, **sources}, asserts=True)
    game = {**bytecode, **under("game/assets", game_assets())}
    return Runtime(core, {"library": library.files, "game": game})


def game_sources() -> Tree:
    sources = under("game", read_tree(GAME, "**/*.py"))
    return {
        name: source
        for name, source in sources.items()
        if not any(fnmatchcase(name, pattern) for pattern in _NOT_IN_THE_PAGE)
    }
