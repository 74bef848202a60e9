"""Pick, a tiny game for the tests alone: find a number from 1 to 6 in three tries, by HIGHER and LOWER."""

from functools import partial
from typing import NamedTuple

from game.core.dice import Dice
from game.core.game import COMPUTERS, Option, SetUp, Solo
from game.core.jobs import at_once
from game.core.moves import Guess, Hide
from game.core.rules import Stage
from game.core.text.parsing import choice, rules_or_defaults
from game.core.text.phrases import Contradiction, Phrase
from game.core.verdict import BEST, FAIR, Hint, Verdict
from game.screens.board.board import BoardScene
from game.screens.entry import Entry
from game.screens.game_screens import Cue, GameScreens, RulePage
from game.ui.looks import Slab

NUMBERS, ANSWERS = range(1, 7), ("HIGHER", "LOWER", "YES")


def compare(secret, guess):
    return "YES" if secret == guess else "HIGHER" if secret > guess else "LOWER"


class Known(NamedTuple):
    turns: tuple = ()

    @property
    def left(self):
        return [each for each in NUMBERS if all(compare(each, guess) == got for guess, got in self.turns)]

    @property
    def middle(self):
        return self.left[len(self.left) // 2]

    @property
    def solved(self):
        return any(answer == "YES" for _, answer in self.turns)

    @property
    def cost(self):
        return len(self.turns)

    def check(self, guess):
        pass

    def after(self, guess, answer):
        return Known((*self.turns, (guess, answer)))

    def contradiction(self):
        return None if self.left else Contradiction("No number fits.")


class Notation:
    parse_secret = parse_guess = staticmethod(partial(choice, "number", choices=NUMBERS))
    parse_answer = staticmethod(partial(choice, "answer", choices=ANSWERS))
    secret_text = guess_text = plain_answer = staticmethod(str)

    def split_answer(self, text):
        guess, _, answer = text.partition(" ")
        return guess, answer


class Rules(NamedTuple):
    rounds: int = 2

    notation = Notation()
    practice_only, is_even, is_small, by_points, size_key = False, True, False, True, ""

    @property
    def stage_count(self):
        return self.rounds

    def to_fields(self):
        return {"rounds": self.rounds}

    def opening(self, first, stage):
        hider = (first + stage) % 2
        return Stage((hider,), 1 - hider, (Known(), Known()))

    def check_secret(self, secret, stage):
        pass

    def answer(self, secret, guess):
        return compare(secret, guess)

    def next_guesser(self, stage):
        known = stage.known[stage.guesser]
        return None if known.solved or known.cost == 3 else stage.guesser

    def points(self, stage):
        return tuple(4 - known.cost if known.solved else 0 for known in stage.known)

    def outright_winner(self, stages):
        return None


class Pick:
    name, aids, lays_out, challenges = "pick", (), False, None
    options = {"pick_opponent": Option("easy", COMPUTERS)}

    def read_rules(self, fields):
        return Rules(choice("rounds", rules_or_defaults(fields, Rules().to_fields())["rounds"], (1, 2)))

    def read_draft(self, rules, stage, task, text):
        return None

    def mark_names(self, rules):
        return {}

    def puzzles(self):
        return None

    def set_up(self, choices):
        return SetUp(Rules(), choices["pick_opponent"])

    def daily(self, dice):
        return Solo(Rules(1), dice.pick(NUMBERS))

    def lesson(self):
        return Solo(Rules(1), 5)

    def choose_secret(self, rules, stage, computer, seed):
        return at_once(Dice(seed, "hide").pick(NUMBERS))

    def choose_guess(self, known, computer, seed):
        return at_once(known.middle)

    def hint(self, rules, known):
        return at_once(Hint(Phrase("Halve it."), known.middle, Phrase("Try {number}.", number=known.middle)))

    def review(self, rules, known, guess, answer):
        before, after = len(known.left), len(known.after(guess, answer).left)
        grade, better = (BEST, None) if guess == known.middle else (FAIR, known.middle)
        return at_once(Verdict(before, after, after, grade, better, float(grade == BEST), 0, (), ()))

    def statistic(self, rules, stages, player):
        return "all", []

    def is_statistic(self, variant, counts):
        return (variant, counts) == ("all", [])

    def title(self):
        return "Pick"

    def stage_name(self, rules, stage):
        return f"Round {stage + 1}"

    def cost_name(self):
        return "Tries"

    def trail(self, known):
        return [[2 * (answer == "YES") for _, answer in known.turns]]


class PickBoard(BoardScene):
    def build(self, screen):
        view = self.view
        message, rest = self.draw_bar(screen, screen.area).cut_top(72)
        self.message(screen, message, "Hide a number." if view.hiding else "Find the number.")
        if view.ended:
            self.go_on_button(screen, rest.at_most(200, 56), "Next round")
        elif not view.waiting:
            for number, box in zip(NUMBERS, rest.at_most(340, 56).columns(len(NUMBERS)), strict=True):
                move = Hide(number) if view.hiding else Guess(number)
                screen.button(f"number-{number}", box, str(number), partial(self.table.send, move))


class PickCover:
    def pitch(self, choices):
        return "Find a number."

    def draw(self, screen, name, box, choices=None):
        screen.draw(f"{name}:board", box, Slab())


class PickScreens(GameScreens):
    def board(self, table):
        return PickBoard(table)

    def report(self, view, step):
        self.context.say(f"{step.guess}: {step.answer}.")
        return Cue("hit")

    def how_it_ended(self, view):
        return "That was the round."

    def secrets_left(self, before, after):
        return f"Numbers: {before} before, {after} after"

    def variants(self):
        return "Rules", {"all": "All"}

    def rule_pages(self):
        return [RulePage("Pick", __doc__, PickCover().draw)]


ENTRY = Entry(Pick(), PickCover, lambda: PickScreens)
