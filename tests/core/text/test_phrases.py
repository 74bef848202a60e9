from game.core.text.phrases import Phrase, quoted


def test_what_fills_a_blank_stays_text():
    assert str(Phrase("{name} wins.", name="{0} <b>")) == "{0} <b> wins."


def test_quoted_input_is_short_and_printable():
    assert quoted("a\x1b[2J\n\ud800") == '"a?[2J??"'
    assert quoted("x" * 1000) == f'"{"x" * 24}..."'
