"""Every string is translated, can be drawn, and fits where it is said."""

import ast
import io
from functools import cache
from itertools import product
from string import Formatter

import pytest
from babel.messages.pofile import read_po
from fontTools.ttLib import TTFont

from game.core.text.phrases import Phrase
from game.core.text.translation import LANGUAGES, first_known, tr
from game.games.code.clues import CLUE_KINDS, Turn
from game.games.code.screens import wording as code_words
from game.games.code.size import DIGITS
from game.screens.common import widgets
from game.screens.common.context import Notice
from game.ui.screen import Screen
from game.ui.text import Text
from packager.catalogs import TRANSLATED, catalog_path, marked, source_strings, updated
from packager.site.fonts import font_files
from packager.sources import GAME
from tests.games.code.breaking import SYMBOLS
from tests.support.players import Person, QuietHost

strings = cache(source_strings)


def catalog(language):
    return read_po(io.BytesIO(catalog_path(language).read_bytes()), abort_invalid=True)


def translations(language):
    return {message.id: message.string for message in catalog(language) if message.id}


def blanks(template):
    return {tuple(blank) for _, *blank in Formatter().parse(template) if blank[0] is not None}


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_string_is_translated_with_the_same_blanks(language):
    translated = translations(language)
    assert translated.keys() == strings().keys(), "Run python -m packager.catalogs."
    assert [english for english, text in translated.items() if not text] == []
    assert [english for english, text in translated.items() if blanks(text) != blanks(english)] == []
    assert [message.id for message in catalog(language) if message.id and message.fuzzy] == []
    assert not catalog(language).obsolete


@pytest.mark.parametrize("language", TRANSLATED)
def test_names_and_what_must_be_typed_stay_as_they_are(language):
    translated = translations(language)
    assert (translated["Code"], translated["Mass"]) == ("Code", "Mass")
    for kept, (english, text) in product(("Pegs & Pins", '"hide"', '"players"'), translated.items()):
        assert kept in text or kept not in english
    assert all(
        word in translated["{text} is not an answer. Say EMPTY or FULL."] for word in ("EMPTY", "FULL")
    )


def test_strings_are_found_in_f_strings_and_inside_other_calls():
    source = """f"{tr('one')}"\nraise Refusal("two " "{why}", why=Phrase("three"))\ntr(name)\nprint("no")"""
    assert marked(source) == ["one", "two {why}", "three"]


def test_an_update_keeps_translations_and_drops_what_is_gone():
    old = b'# A verb.\nmsgid "Turn"\nmsgstr "Drehen"\n\nmsgid "Gone"\nmsgstr "Weg"\n'
    wanted = {"New": ["game/a.py"], "Turn": ["game/b.py"]}
    new = updated(old, "de", wanted)
    messages = [(each.id, each.string, each.user_comments) for each in read_po(io.BytesIO(new)) if each.id]
    assert messages == [("New", "", []), ("Turn", "Drehen", ["A verb."])]
    assert updated(new, "de", wanted) == new


def test_the_fonts_of_the_page_have_every_letter():
    literals = [
        node.value
        for path in (*GAME.glob("**/screens/*.py"), *GAME.glob("ui/*.py"))
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    ]
    translated = [text for language in TRANSLATED for text in translations(language).values()]
    letters = set("".join([*strings(), *LANGUAGES.values(), *literals, *translated])) - {"\n"}
    assert letters >= set("ğİñ¿ß…·")
    for name in ("regular.ttf", "bold.ttf"):
        drawn = TTFont(io.BytesIO(font_files()[name])).getBestCmap()
        assert {letter for letter in letters if ord(letter) not in drawn} == set()


@pytest.mark.parametrize(
    ("tags", "language"),
    [
        (["de-AT", "en"], "de"),
        (["tr_TR.UTF-8"], "tr"),
        (["fr-FR", "fr", "es-419", "de"], "es"),
        (["en-GB", "tr"], "en"),
        (["", "C", "DE"], "de"),
        (["ja"], "en"),
        ([], "en"),
    ],
)
def test_the_first_known_language_is_chosen(tags, language):
    assert first_known(tags) == language


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("letter", "iIİı")
def test_typing_i1_guesses_that_hole(language, letter):
    person = Person(host=QuietHost(language=language), pace="instant").press("play-mass", "submit")
    person.type(f"{letter}1\n")
    assert person.context.language == language
    assert person.moves[2] == "I1"


def sentences(*files):
    """Whatever these files word as a sentence, so that a new one is checked without being listed."""
    wanted = {f"game/{name}.py" for name in files}
    assert wanted <= {name for used_in in strings().values() for name in used_in}
    return [
        english for english, used_in in strings().items() if wanted & {*used_in} and english[-1] in ".!?…"
    ]


def longest_row(symbols=SYMBOLS, places=4):
    return "".join(sorted(symbols, key=lambda symbol: -len(code_words.row(symbol, "pegs")))[:places])


def worst_blanks():
    row = longest_row(DIGITS, 5)
    return {
        "symbol": code_words.row(row[0], "pegs"),
        **dict.fromkeys(("row", "better"), code_words.row(row, "pegs")),
        "clue": max((code_words.clue(marks * 5, kind) for marks in "*o." for kind in CLUE_KINDS), key=len),
        "name": "Maximiliane",
        "text": '"H88"',
        "answers": "A8, B8, D8, G8, H8",
        "hole": "H8",
        "guesses": "A8, B8, D8, G8, H8",
        "numbers": "1, 2, 3, 4, 5, 6, 7, 8, 9, 10",
        "answer": max(tr("EMPTY"), tr("FULL"), key=len),
        "letter": "H",
        "masses": tr("{count} masses", count=4),
        "number": 12,
        "most": 7051,
        "worst": 16807,
        "count": 32768,
        **dict.fromkeys(("places", "length"), max(map(tr, ("three", "four", "five")), key=len)),
        "digits": "1-9, 0",
        "letters": "A-J",
        "last": "J10",
        "points": 50,
        "chance": 88,
        **dict.fromkeys(("place", "full", "open", "level"), 4),
    }


def message_lines():
    """For each board: the presses that lead to it, and what can stand in its line, as prompts and news."""
    values = worst_blanks()

    def said(*templates):
        assert strings().keys() >= {*templates}, "The source no longer has one of these strings."
        return [tr(template, **values) for template in templates]

    standing = tr("Points: {points}.", points=f"{values['name']} 100, {tr('Rabbit')} 100")
    in_guesses = tr("Guesses: {guesses}. Fewest wins.", guesses=f"{values['name']} 78, {tr('Rabbit')} 78")
    verdicts = said("{name} wins.", "{name} wins the match.", "You win the match!")

    def remarks(game):
        sayings = sentences(f"games/{game}/screens/board/remarks", "screens/board/speech")
        return [tr("{name}: “{words}”", name=tr("Rabbit"), words=words) for words in said(*sayings)]

    explained = [
        code_words.explanation(Turn(longest_row(DIGITS)[0] * len(clue), clue), kind, style)
        for clue in ("****", "oooo", "....", "oo**", "o*..", "o**.", "oo*.", "*****", "ooooo", "oo**.")
        for kind, style in product(CLUE_KINDS, ("pegs", "numbers"))
    ]
    code_refusals = said(
        *sentences("games/code/screens/board/row_entry"),
        "A row needs {places} symbols, and this one has {count}.",
        "A code cannot repeat a symbol. Choose {places} different ones.",
    )
    code_help = said(
        *sentences("games/code/coach/hints"),
        "The code has no repeats: all its symbols differ.",
        "Copied to the current row.",
        "The code has {places} symbols, which may repeat.",
        "Choose {places} symbols. They may repeat.",
    )
    contradictions = said(
        "These answers cannot all be true. Press one to correct it.",
        "These answers cannot all be true. Press a marked one to correct it.",
        "The answers cannot all be true. Press {answers} to correct it.",
        "The clues cannot all be true. Press row {answers} to correct it.",
    )
    mass_refusals = said(
        "{hole} was already tried.",
        "{text} is not a hole. Holes run from A1 to {last}.",
        "Pick a hole first: press one, or type it, as in A4.",
    )
    cracked = said(
        "Not cracked: counts as {number}.", "Cracked in {number}!", "{name} cracked it in {number}."
    )
    stakes = said(
        *(
            each
            for each in sentences("games/code/screens/board/commentary")
            if each[:3] == "To " or "catch" in each
        )
    )
    deeds = said("{name} put a mass out!", "{name} hit at {hole}!", "{name} missed at {hole}.")
    recaps = [f"{deed} {then}" for deed in deeds for then in (*deeds, *said("That was the last pin."))]
    found = said("{name} found every mass.", "{name} wins this round.", "The pins are used up.")
    corrected_clues = [
        " ".join(said(template, "Later guesses taken back: {count}."))
        for template in ("Clue {number} is now: {clue}", "Corrected clues: {numbers}.")
    ]
    corrected_pins = [
        " ".join([*said("{hole} is now {answer}.", template), standing])
        for template in sentences("screens/match/answers")
        if "guess" in template
    ]
    code_board = [
        (
            said(
                "Your turn: guess the code.",
                "{name}: guess the code.",
                "Your turn. Codes left: {count}",
                "Your turn: crack it in {number} to win.",
                "{name}: crack it in {number} to win.",
            ),
            [*code_help, *code_refusals, *explained, *remarks("code")],
        ),
        (said("{name}: hide a code.", "Hide a code for your friend."), code_refusals),
        (
            said("Give the clue for guess {number}.", "No code fits all of these clues."),
            [*said(*sentences("games/code/screens/board/clue_giving")), *contradictions, *corrected_clues],
        ),
        (said("New clue for guess {number}:"), said("It was: {clue}")),
        (
            said("Which code did you think of?"),
            said("Clue {number} should be: {clue}", *sentences("games/code/screens/board/code_choosing")),
        ),
        ([f"{how} {verdict}" for how in cracked for verdict in verdicts], [in_guesses, *explained]),
        (cracked, [*stakes, in_guesses]),
    ]
    code_lesson = (
        [tr("Try {row}, then press Guess.", row=code_words.row(longest_row(), "pegs"))],
        [
            *said(*(each for each in sentences("games/code/screens/board/guide") if "{row}" not in each)),
            *code_help,
        ],
    )
    placing = (
        [*said("{name}: hide {masses}."), tr("Hide masses for your friend.")],
        said(*sentences("games/mass/screens/board/arranging", "games/mass/screens/board/placing")),
    )
    mass_board = [
        (
            said("Your turn: pick a hole.", "{name}: pick a hole.", "Tap {hole} again to guess."),
            [*said(*sentences("games/mass/coach/hints")), *mass_refusals, *recaps, *remarks("mass")],
        ),
        (
            said("What is at {hole}?", "No layout fits all of these answers.", "Your turn: pick a hole."),
            [
                *said(*sentences("games/mass/screens/board/answering"), "Your next guess: {hole}."),
                *contradictions,
                *corrected_pins,
            ],
        ),
        (said("Change {hole} to {answer}?"), said("You said {answer}. Or press another pin.")),
        ([f"{how} {verdict}" for how in found for verdict in verdicts], [standing]),
    ]
    mass_lesson = said("Try {hole}."), [*said(*sentences("games/mass/screens/wording")), *mass_refusals]
    return {
        ("set-up-code", "guesses-12", "start"): code_board,
        ("puzzles", "stop-code-guided"): [code_lesson],
        ("play-mass",): [placing],
        ("play-mass", "submit"): mass_board,
        ("puzzles", "stop-mass-guided"): [mass_lesson],
    }


def cut_on(screen):
    """Words that wait for a move to land have an @ in their id."""
    texts = [node for node in screen.nodes if (node.role or "@" in node.id) and isinstance(node.look, Text)]
    return [node.look.text for node in texts if not node.look.fit(node.box.w, node.box.h).whole]


def cut_texts(board, prompt, news):
    """Lays the two out again in the box that the board gave its message."""
    card = next(node.box for node in board.nodes if node.id == "message:card")
    screen = Screen(board.area, board.wide, board.theme)
    widgets.message(screen, card, prompt, news)
    assert [node.label for node in screen.nodes if node.role] == [prompt, news]
    return cut_on(screen)


@pytest.fixture(params=list(product(LANGUAGES, (320, 568))), ids=lambda param: "{}-{}".format(*param))
def on_small_screen(request):
    """Makes people with the smallest screen, upright or sideways, and the symbols with the longest names."""
    language, width = request.param

    def person(**settings):
        size = (320, 568) if width == 320 else (568, 320)
        return Person(size, host=QuietHost(language=language), pace="instant", symbols="pegs", **settings)

    assert person().context.language == language
    return person


def test_every_message_fits(on_small_screen):
    cut = set()
    for presses, groups in message_lines().items():
        board = on_small_screen().press(*presses).app.screen
        for prompts, news in groups:
            for pair in product(prompts, news):
                cut.update(cut_texts(board, *pair))
    assert "\n".join(sorted(cut)) == ""


def test_the_end_of_a_lost_game_fits(on_small_screen):
    person = on_small_screen(games=1, guesses=8, friend_name="Maximiliane")
    person.press("set-up-code", "code_opponent-friend", "start", "ready").type(longest_row() + "\n").press(
        "ready"
    ).type("1111\n" * 8)
    assert person.match.over
    assert cut_on(person.app.screen) == []


def test_every_notice_fits(on_small_screen):
    person = on_small_screen()
    for template in sentences("storage/store", "screens/backup/storage_warnings"):
        offer = Phrase("Export" if "Keep a copy" in template else "Open in a new tab"), str
        offer = offer if any(words in template for words in ("Keep a copy", "forgets", "not kept")) else None
        person.context.notices[:] = [Notice(Phrase(template), offer)]
        person.app.resize(person.app.viewport)
        assert "notice" in person.labels
        assert cut_on(person.app.screen) == []


def test_the_longest_notes_of_a_review_fit(on_small_screen):
    person = on_small_screen(games=1, guesses=8).press("play-code").type("1111\n" * 8)
    box = next(node.box for node in person.press("go-on", "review").app.screen.nodes if node.id == "notes")
    values = worst_blanks()
    fault = tr("If this were the code, guess {number} would have had another clue.", **values)
    notes = [
        f"{fault} {tr(template, **values)} {tr('The answer was unlucky.')}"
        for template in sentences("games/code/coach/review")
    ]
    assert [note for note in notes if not Text(note, align=0).fit(box.w, box.h).whole] == []


def test_the_check_notices_a_message_that_is_cut():
    board, news = Person((320, 568)).press("play-code").app.screen, "Far too many words. " * 20
    assert cut_texts(board, "Your turn.", news) == [news]
