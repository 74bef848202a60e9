"""The C libraries' sources, on a machine with no apt, from a stand-in for their makers."""

import pytest

from packager.browsers.hosts import Host
from packager.errors import BuildError
from packager.inputs import downloads, tarballs
from packager.inputs.debian import DebianMirror
from packager.inputs.libraries import library_files, sha256_of_files
from packager.inputs.pins import Library
from packager.wheel.fetching import LIBRARIES
from tests.packager.fake_downloads import tarball

FILES = {"LICENSE.txt": b"Free\n", "src/a.c": b"int a;\n"}
# A file for each C source or folder of them that Debian's copyright files list as Files-Excluded.
ONLY_FROM_THE_MAKERS = {
    "sdl": """android-project/app/jni/src/main.c src/hidapi/windows/ddk_build/hid.c src/video/os2/SDL_gradd.h
        src/render/metal/SDL_shaders_metal_ios.h VisualC/tests/a.c Xcode/SDL/a.h""",
    "image": "src/IMG_ImageIO.m external/libpng/png.c VisualC/external/include/png.h",
    "ttf": "external/freetype/include/ft2build.h Xcode/a.h",
    "freetype": "docs/reference/assets/javascripts/bundle.min.js",
}


@pytest.fixture
def makers(empty_cache, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "no-programs"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Host({}) as host:
        yield host


@pytest.fixture
def fetch(makers, tmp_path):
    def fetch(library=None, names=("a.tar.gz",)):
        library = library or Library("liba", "1", (), "LICENSE.txt src/*.c", sha256_of_files(FILES))
        on_loopback = library._replace(addresses=tuple(makers.url + name for name in names))
        return library_files(on_loopback, DebianMirror(tmp_path / "apt"))

    return fetch


@pytest.mark.parametrize("folder", LIBRARIES)
def test_the_makers_tarball_meets_the_same_pin_as_debians(folder, released, makers, fetch):
    files = {name.partition("/")[2]: file for name, file in released.items() if name.startswith(f"{folder}/")}
    unpacked = {**files, **dict.fromkeys(ONLY_FROM_THE_MAKERS[folder].split(), b"Not in Debian")}
    makers.site["a.tar.gz"] = tarball(dict(reversed(unpacked.items())))
    assert fetch(LIBRARIES[folder]) == files


def test_line_ends_do_not_count(makers, fetch):
    makers.site["a.tar.gz"] = tarball({name: file.replace(b"\n", b"\r\n") for name, file in FILES.items()})
    assert fetch() == FILES


def test_only_the_pinned_files_reach_the_disk(makers, fetch, tmp_path):
    others = {"../../b.c": b"", "src/../../../c.c": b"", "src/deep/d.c": b"", "e.h": b"", "src/f.c": "a.c"}
    makers.site["a.tar.gz"] = tarball({**FILES, **others})
    assert fetch() == FILES
    assert [path.name for path in tmp_path.rglob("*.[ch]")] == ["a.c"]


@pytest.mark.parametrize(
    ("served", "cause"),
    [
        (tarball({**FILES, "src/a.c": b"int b;\n"}), "does not hold the pinned files"),
        (tarball({**FILES, "src/more.c": b""}), "does not hold the pinned files"),
        (tarball({"src/a.c": FILES["src/a.c"]}), "does not hold the pinned files"),
        (tarball(FILES)[:60], "not a whole tarball"),
        (b"<html>Sign in to this network</html>", "not a whole tarball"),
        (None, "404"),
    ],
    ids=["changed", "added", "missing", "cut", "page", "gone"],
)
def test_anything_else_is_refused_with_each_origins_cause(makers, fetch, empty_cache, served, cause):
    makers.site.update({"a.tar.gz": served} if served else {})
    with pytest.raises(
        BuildError, match=f"(?s)liba 1.*Debian: This machine has no mirror.*127.0.0.1.*{cause}"
    ):
        fetch()
    assert not (empty_cache / "sources").exists()


@pytest.mark.parametrize(
    ("step", "cause"), [(downloads, "is over 10 bytes"), (tarballs, "unpacks to over 10")]
)
def test_a_tarball_cannot_fill_the_machine(makers, fetch, monkeypatch, step, cause):
    makers.site["a.tar.gz"] = tarball(FILES)
    monkeypatch.setattr(step, "MOST_BYTES", 10)
    with pytest.raises(BuildError, match=cause):
        fetch()


def test_the_next_address_is_tried(makers, fetch):
    makers.site.update({"a.tar.gz": tarball({}), "b.tar.gz": tarball(FILES)})
    assert fetch(names=["a.tar.gz", "b.tar.gz"]) == FILES


def test_files_are_fetched_again_only_if_the_cache_was_changed(makers, fetch, empty_cache):
    makers.site["a.tar.gz"] = tarball(FILES)
    assert fetch() == fetch() == FILES
    assert len(makers.log) == 1
    next(empty_cache.rglob("a.c")).with_name("stray.c").touch()
    assert fetch() == fetch() == FILES
    assert len(makers.log) == 2
