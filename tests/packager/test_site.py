"""What a build writes."""

import gettext
import io
import json
import re

import brotli
import pytest
from fontTools.ttLib import TTFont

from game.core.text.translation import LETTERS
from packager.errors import BuildError
from packager.inputs.cache import CACHE_VARIABLE, cache_root
from packager.site import itch
from packager.site.building import current_bundle, site_of
from packager.site.bundle import ITCH_ZIP, SINGLE_PAGE, game_sources
from packager.site.fonts import font_files
from packager.site.relays import chosen_relays, with_relays
from packager.trees import unzipped


@pytest.fixture(scope="module")
def archive(bundle):
    return unzipped(next(content for name, content in bundle.items() if name.endswith(".apk")))


def test_the_zip_is_the_site(bundle):
    assert unzipped(bundle[ITCH_ZIP]) == site_of(bundle)


def test_pygbag_packed_the_game_and_filled_in_the_page(bundle, archive):
    page = bundle["web/index.html"].decode()
    assert set(archive) == {"assets/main.py", "assets/game.zip"}
    assert "cookiecutter" not in page
    assert "web/" + re.search(r'name="archive" content="(.+?)"', page)[1] in bundle


def inner_files(bundle, prefix):
    outer = unzipped(
        next(file for name, file in bundle.items() if re.fullmatch(rf"web/{prefix}-\w+.zip", name))
    )
    return unzipped(outer["files.zip"])


def test_the_archives_hold_bytecode_and_compiled_assets_only(bundle, archive):
    game = unzipped(archive["assets/game.zip"])
    assert "game/screens/result/result.pyc" in game
    assert {"game/assets/fonts/bold.ttf", "game/assets/tables/mass-4.bin"} <= set(game)
    unwanted = ".py", ".po", ".pot", ".js"
    assert not [name for name in game if name.endswith(unwanted) or "desktop" in name]
    for language in ("tr", "es", "de"):
        compiled = game[f"game/assets/translations/{language}.mo"]
        assert gettext.GNUTranslations(io.BytesIO(compiled)).gettext("Settings") != "Settings"


def test_what_the_snapshot_has_imported_is_not_sent_again(bundle, archive):
    assert "game/screens/title/title.pyc" not in unzipped(archive["assets/game.zip"])
    assert "typing.pyc" not in inner_files(bundle, "library")
    kept_aside = {"app/game/screens/title/title.pyc", "lib/python3.13/typing.pyc"}
    assert kept_aside <= set(inner_files(bundle, "plain-start"))


def test_a_brotli_file_is_the_file_that_its_name_says(bundle):
    """Some hosts send NAME.br in place of NAME."""
    twins = [name for name in bundle if f"{name}.br" in bundle]
    assert len(twins) == 3
    assert all(brotli.decompress(bundle[f"{name}.br"]) == bundle[name] for name in twins)


def test_the_page_names_no_other_host(bundle):
    for name in ("index.html", "manifest.json", "pegs-and-pins-worker.js"):
        assert not re.search(rb"https?://", bundle[f"web/{name}"])


def test_the_manifests_icons_are_there(bundle):
    icons = json.loads(bundle["web/manifest.json"])["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    assert all(bundle[f"web/{icon['src']}"].startswith(b"\x89PNG") for icon in icons)


@pytest.mark.parametrize("name", ["web/licences.txt", SINGLE_PAGE])
def test_each_bundle_carries_the_licences_and_where_the_sources_are(bundle, name):
    for words in (
        b"GNU LESSER GENERAL PUBLIC LICENSE",
        b"Mozilla Public License Version 2.0",
        b"PYTHON SOFTWARE FOUNDATION LICENSE",
        b"SIL OPEN FONT LICENSE",
        b"The FreeType Project",
        b"github.com/pygame-community/pygame-ce",
    ):
        assert words in bundle[name]


@pytest.mark.parametrize("weight", ["regular.ttf", "bold.ttf"])
def test_the_fonts_have_every_promised_letter_and_a_mark_for_the_rest(weight):
    font = TTFont(io.BytesIO(font_files()[weight]))
    assert sorted(LETTERS - set(map(chr, font.getBestCmap()))) == []
    assert font["glyf"][".notdef"].numberOfContours > 0


@pytest.mark.parametrize(
    ("site", "cause"),
    [
        ({"game/index.html": b""}, "no index.html"),
        ({"index.html": b"", "x" * 241: b""}, "over 240 characters"),
        ({"index.html": b"", **{str(number): b"" for number in range(1000)}}, "over 1000 files"),
        ({"index.html": range(200_000_001)}, "over 200,000,000 bytes"),
        (dict.fromkeys(["index.html", "a", "b"], range(170_000_000)), "over 500,000,000 bytes"),
    ],
)
def test_itchs_limits_are_checked(site, cause):
    with pytest.raises(BuildError, match=cause):
        itch.itch_zip(site)


@pytest.mark.full
def test_a_second_build_from_the_downloads_and_the_wheel_gives_the_same_bytes(bundle, tmp_path, monkeypatch):
    for kept in ("brotli", "downloads", "npm", "programs", "wheels"):
        if (cache_root() / kept).exists():
            (tmp_path / kept).symlink_to(cache_root() / kept, target_is_directory=True)
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path))
    monkeypatch.setenv("TZ", "Pacific/Auckland")
    again = current_bundle()
    assert (tmp_path / "builds").exists()
    assert [name for name in {*bundle, *again} if bundle.get(name) != again.get(name)] == []


def test_relays_are_written_into_all_three_outputs_and_change_the_version(bundle):
    def builds(tree):
        pages = tree["web/index.html"], tree[SINGLE_PAGE], unzipped(tree[ITCH_ZIP])["index.html"]
        return [json.loads(re.search(rb'id="build">([^<]*)', page)[1]) for page in pages]

    own = with_relays(bundle, chosen_relays(["ws://127.0.0.1:1/", "Relay.Example"]))
    assert [build["relays"] for build in builds(bundle)] == [[]] * 3
    assert [build["relays"] for build in builds(own)] == [["ws://127.0.0.1:1", "wss://relay.example"]] * 3
    assert builds(own)[0]["version"] != builds(bundle)[0]["version"]
    assert len(chosen_relays(None)) == 6


def test_the_code_for_two_devices_is_not_in_what_the_page_starts_with(archive, bundle):
    assert not [name for name in unzipped(archive["assets/game.zip"]) if "/remote/" in name]
    assert b"WebSocket" not in bundle["web/index.html"]


def test_the_page_carries_nothing_that_only_the_commands_use():
    names = game_sources()
    assert "game/games/code/puzzles/puzzle.py" in names
    assert [name for name in names if "/terminal" in name or "/cli/" in name] == []
