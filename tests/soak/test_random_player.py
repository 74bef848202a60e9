"""The random player meets no exception, no illegal state and no leaked secret."""

import subprocess
import sys
from pathlib import Path

import pytest

from game.sharing import codes
from game.sharing.codes import Invitation, Seat
from tests.screens.friends.messages import paste, send
from tests.support.random_player import RandomPlayer
from tests.support.tiers import full
from tests.support.tour import to_stop


@pytest.mark.parametrize(("seed", "steps"), [(1, 1500), *(full(seed, 3000) for seed in range(3))])
def test_no_exception_no_illegal_state_and_no_leaked_secret(seed, steps):
    player = RandomPlayer(seed)
    player.play(steps)
    assert len(player.scenes) >= 10
    assert player.finished
    assert player.secrets_swapped
    assert player.hands.second_presses_dropped


@pytest.mark.full
def test_a_seed_repeats_itself_here_and_in_a_fresh_process():
    """A fresh process has cold caches and other hashes."""
    player = RandomPlayer(2)
    player.play(800)
    command = [sys.executable, "-m", "tests.support.random_player", "800", "2"]
    fresh = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=True)
    assert player.finished
    assert f"seed 2: {player.fingerprint}" in fresh.stdout


def test_it_is_led_to_the_licences_which_chance_seldom_finds():
    player = RandomPlayer(0)
    for _ in range(30):
        player.person.reload().press("settings", "about", "licences")
        player.play(12)
    assert player.scenes["Licences"] > 50 and player.scenes["About"] > 20


@pytest.mark.parametrize(("seed", "rounds"), [(4, 6), full(5, 25)])
def test_it_is_led_to_friends_their_tables_and_their_messages(seed, rounds):
    player = RandomPlayer(seed)
    person, bo = player.person, player.person.second_device(name="Bo")
    for _ in range(rounds):
        for lead in (_to_a_duel, _to_a_history, _to_a_table, _to_a_seat_on_its_way):
            person.disk.full = False
            lead(person.reload(), bo, player)
            player.play(14)
    scenes = ("FriendDoor", "FriendHistory", "TableMenu", "Arriving")
    assert all(player.scenes[scene] for scene in scenes), player.scenes


def _to_a_duel(person, bo, player):
    paste(person, send(bo, "3816"))


def _to_a_history(person, bo, player):
    paste(person, send(bo, "2745")).press("back", "friend", "person0-score")


def _to_a_table(person, bo, player):
    player.friend.invite()
    for _ in range(3):
        person.host.network.run(2)
        person.app.catch_up()
        person.press(*filter(person.can, ("connect", "join", "replace")))
    person.press(*filter(person.can, ["talk"]))


def _to_a_seat_on_its_way(person, bo, player):
    person.app.open_link(codes.write(Invitation(codes.new_invitation(int).code, seat=Seat("1" * 64, 1))))


@pytest.mark.parametrize(("seed", "rounds"), [(6, 4), full(7, 20)])
def test_it_is_led_to_the_daily_and_along_the_path(seed, rounds):
    player = RandomPlayer(seed)
    for _ in range(rounds):
        for lead in (
            lambda person: person.press("daily"),
            lambda person: person.press("daily", "trail-mass"),
            lambda person: person.press("puzzles"),
            lambda person: person.press("puzzles", "print"),
            lambda person: to_stop(person.press("puzzles"), "mass-002"),
        ):
            player.person.disk.full = False
            lead(player.person.reload())
            player.play(25)
    assert all(player.scenes[scene] for scene in ("Daily", "Puzzles", "TrailScene", "PuzzleScene", "Paper"))
