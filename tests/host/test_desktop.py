"""The desktop window, driven by SDL's own events, and its files."""

import json
import os
from pathlib import Path
from urllib.parse import quote

import platformdirs
import pygame
import pytest

from game.host.desktop.files import FolderStorage
from game.host.desktop.host import DesktopHost
from game.host.desktop.window import Window
from game.storage.collection import SET_ASIDE
from game.storage.record_format import move_texts
from tests.support.players import QuietHost


@pytest.fixture
def window(tmp_path):
    return Window(QuietHost(FolderStorage(tmp_path / "data")))


def send(window, kind, **fields):
    window.handle(pygame.event.Event(kind, **fields))
    window.app.frame(0)


def place_of(window, name):
    return tuple(round(part * window.app.zoom) for part in window.app.controls.targets[name].box.centre)


def click(window, name):
    place = place_of(window, name)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        send(window, kind, button=pygame.BUTTON_LEFT, pos=place)


def tap_key(window, key, scancode=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        send(window, kind, key=key, scancode=scancode, mod=0)


def test_a_guess_by_mouse_and_keys_is_saved_in_the_folder(window, tmp_path):
    click(window, "play-code")
    click(window, "peg-1")
    send(window, pygame.TEXTINPUT, text="239")
    tap_key(window, pygame.K_BACKSPACE)
    send(window, pygame.TEXTINPUT, text="34")
    tap_key(window, pygame.K_RETURN)
    again = Window(QuietHost(FolderStorage(tmp_path / "data")))
    assert move_texts(again.app.navigator.profile.unfinished()[0].record)[1:] == ["1234"]


def test_a_russian_keyboard_goes_by_the_place_of_the_key(window):
    click(window, "play-code")
    tap_key(window, ord("ф"), pygame.KSCAN_A)
    send(window, pygame.TEXTINPUT, text="ф")
    assert window.app.context.scene.view.progress.draft.text == "1"


def test_a_right_click_puts_a_dragged_peg_back(window):
    click(window, "play-code")
    peg, slot = (place_of(window, name) for name in ("peg-3", "slot-1"))
    for right_click in (True, False):
        assert not window.app.context.scene.view.progress.draft
        send(window, pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=peg)
        send(window, pygame.MOUSEMOTION, pos=slot)
        if right_click:
            send(window, pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_RIGHT, pos=slot)
        send(window, pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT, pos=slot)
    assert window.app.context.scene.view.progress.draft.text == " 3"


def test_a_name_is_typed_into_its_field(window):
    click(window, "settings")
    click(window, "name")
    send(window, pygame.TEXTINPUT, text="Mim ş")
    tap_key(window, pygame.K_BACKSPACE)
    assert (window.app.context.settings.name, window.app.context.settings.sound) == ("Mim ", True)


def test_a_dropped_file_is_imported(window, tmp_path):
    path = tmp_path / "game.json"
    path.write_text('{"version": 1, "game": "mass", "players": ["A", "B"], "moves": []}')
    send(window, pygame.DROPFILE, file=str(path))
    assert type(window.app.context.scene).__name__ == "HandOver"


def test_a_write_that_fails_leaves_the_old_save_and_no_litter_and_is_made_later(tmp_path, monkeypatch):
    storage, answers = FolderStorage(tmp_path), []
    storage.write({"past:00": "old"}, answers.append)

    def fail(handle):
        raise OSError("No space left on device")

    def files():
        return {path.name: path.read_text() for path in tmp_path.rglob("*.*")}

    with monkeypatch.context() as full:
        full.setattr(os, "fsync", fail)
        storage.write({"past:00": "new"}, answers.append)
    assert (files(), storage.read("past:00")) == ({"past%3A00.json": "old"}, "new")
    storage.write({}, answers.append)
    assert (files(), answers) == ({"past%3A00.json": "new"}, [True, False, True])


def test_a_save_that_is_not_text_is_set_aside_byte_for_byte(tmp_path):
    (tmp_path / "settings.json").write_bytes(b"\xff\x00\xfe")
    Window(QuietHost(FolderStorage(tmp_path)))
    store = Window(QuietHost(FolderStorage(tmp_path))).app.navigator.profile.store
    (damaged,) = store.load(SET_ASIDE).values()
    assert damaged.text.encode(errors="surrogateescape") == b"\xff\x00\xfe"


def test_the_files_of_version_1_move_into_the_new_folder(tmp_path):
    sample = json.loads((Path(__file__).parents[1] / "samples" / "storage-v1-sizes.json").read_text())
    for key, text in sample.items():
        (tmp_path / f"{quote(key, safe='')}.json").write_text(text, "utf-8")
    Window(QuietHost(FolderStorage(tmp_path)))
    profile = Window(QuietHost(FolderStorage(tmp_path))).app.navigator.profile
    assert [path.name for path in tmp_path.iterdir()] == ["saves"]
    assert (len(profile.results().lines), len(profile.unfinished())) == (2, 1)


def test_of_two_windows_the_one_last_used_writes(window, tmp_path):
    click(window, "play-code")
    other = Window(QuietHost(FolderStorage(tmp_path / "data"), seed=1))
    click(other, "continue-code")
    send(other, pygame.TEXTINPUT, text="12")
    send(window, pygame.WINDOWFOCUSGAINED)
    click(window, "take-over")
    assert window.app.context.scene.view.progress.draft.text == "12"


def test_an_export_never_overwrites_a_file(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_downloads_path", lambda: tmp_path)
    host = DesktopHost(FolderStorage(tmp_path / "data"))
    places = [host.save_file("all.json", text) for text in ("one", "two")]
    assert [host.read_file(place) for place in places] == [b"one", b"two"]


def test_a_resized_window_is_laid_out_anew_and_keeps_the_match(window):
    click(window, "play-code")
    send(window, pygame.TEXTINPUT, text="12")
    window._window.size = 400, 700
    pygame.event.pump()
    send(window, pygame.WINDOWSIZECHANGED)
    click(window, "peg-8")
    assert (window.app.screen.wide, window.app.context.scene.view.progress.draft.text) == (False, "128")
    assert window.surface((400, 700)).get_at((399, 699))[:3] != (0, 0, 0)


@pytest.mark.parametrize(("driver", "playing"), [("dummy", True), ("no-such-card", False)])
def test_sound_plays_where_it_can_and_never_stops_play(tmp_path, monkeypatch, driver, playing):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    DesktopHost(FolderStorage(tmp_path)).play_sound("win", 1.1, 20)
    assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == playing
    pygame.mixer.quit()
