"""Export by a real download, and import by a real file chooser."""

import json

import pytest

from tests.support.commands import command
from tests.support.profiles import export_of, season
from tests.support.tiers import full

TYPED = """{"version": 1, "game": "code",\r
 "players": [{"name": "Gül"}, {"name": "Blue", "computer": "master"}],\r
 "first": 1, "moves": ["Hide 3816", "1 2 3 4", "cahf"]}\r
"""


WATCH_PROGRESS = """() => {
  window.shares = new Set();
  const look = () => shares.add(document.querySelector("[role=progressbar]")?.ariaValueNow);
  new MutationObserver(look).observe(document.body, { subtree: true, attributes: true });
}"""


def download(visitor, button, folder):
    with visitor.page.expect_download() as offered:
        visitor.press(button)
    path = folder / offered.value.suggested_filename
    offered.value.save_as(path)
    return path


def upload(visitor, path):
    with visitor.page.expect_file_chooser() as chooser:
        visitor.press("import")
    chooser.value.set_files(path)


def test_a_match_is_read_by_the_replay_command_and_everything_moves_to_another_browser(visit, tmp_path):
    here = visit(settings={"name": "Gül"}).choose("Play Code").type("1123\n")
    path = download(here.type(f"{here.peek('match-code')}\n").press("help"), "export", tmp_path)
    assert path.name in here.text and "holds its secrets" in here.text
    replay = json.loads(command("replay", path, "--json").stdout)
    assert (replay["answers"][2], replay["scores"], replay["over"]) == ("****", [0, 2], False)

    path = download(here.reload().choose("Settings"), "export", tmp_path)
    there = visit(settings=None).choose("Settings")
    upload(there, path)
    there.sees("Whose file is this?")
    there.choose("Import as mine", "OK", "Continue Code")
    assert "1 1 2 3" in there.named("Guess 1") and "Gül" in there.text


@pytest.mark.parametrize("matches", [2000, full(5000)])
def test_a_large_export_goes_in_and_out_over_frames_and_leaves_your_own_match(visit, tmp_path, matches):
    visitor = visit(settings={"games": 1}).choose("Play Code")
    own = visitor.peek("match-code")
    visitor.type(f"{own}\n").choose("Result", "Back", "Settings").run(WATCH_PROGRESS)
    visitor.drop_file(export_of(season(matches, "2010-01-01")))
    visitor.sees(f"Past matches: {matches}")
    visitor.press("confirm").choose("OK", "Settings")
    past = json.loads(download(visitor, "export", tmp_path).read_text())["everything"]["past"]
    assert (len(past), past[0]["sitting"]["date"], past[-1]["moves"][-1]) == (matches + 1, "2010-01-01", own)
    assert visitor.run("() => [...shares].filter(Boolean).length") > 1


@pytest.mark.parametrize("encoding", [full("utf-8-sig"), "utf-16"])
def test_a_typed_record_is_refused_while_wrong_and_opens_once_mended(visit, tmp_path, encoding):
    path = tmp_path / "paper.txt"
    path.write_bytes(TYPED.replace("cahf", "cah").encode(encoding))
    visitor = visit().choose("Settings")
    before = visitor.storage
    upload(visitor, path)
    visitor.sees("move 3")
    assert visitor.storage == before
    path.write_bytes(TYPED.encode(encoding))
    upload(visitor.choose("OK"), path)
    visitor.sees("Gül")
    assert visitor.saved_moves("match-code")[:3] == ["hide 3816", "1234", "3186"]


def test_a_record_dropped_on_the_page_is_opened(visit, itch, tmp_path):
    path = tmp_path / "paper.json"
    path.write_bytes(TYPED.encode())
    visitor = visit(url=itch.game_url)
    load = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for phase in ("dragEnter", "dragOver", "drop"):
        visitor.devtools("Input.dispatchDragEvent", type=phase, x=300, y=300, data=load)
    visitor.sees("Gül")
    assert visitor.saved_moves("match-code")[:2] == ["hide 3816", "1234"]
