"""Words that the logic hands to people. They are English templates, so that a screen can translate them."""


class Phrase:
    """A sentence with named blanks."""

    def __init__(self, template: str, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"


class Refusal(Phrase, ValueError):
    """Input that cannot be accepted, and why. Whatever raises it has changed nothing."""


class Contradiction(Refusal):
    """Answers about an unseen secret that cannot all be true."""


def quoted(value: object) -> str:
    """Someone's input, short and printable enough to stand in a message."""
    text = str(value)
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:24])
    return f'"{shown}..."' if len(text) > 24 else f'"{shown}"'


def spelled(count: int) -> Phrase:
    """A small number as a word. Beside symbols and holes, a digit would look like one."""
    words = {2: Phrase("two"), 3: Phrase("three"), 4: Phrase("four"), 5: Phrase("five")}
    return words.get(count) or Phrase("{count}", count=count)
