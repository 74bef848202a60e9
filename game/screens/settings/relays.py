"""The list of relays that carry a match on two devices."""

from functools import partial

from game.core import relay_addresses
from game.core.relay_health import Cause, Setback
from game.core.text.phrases import Refusal
from game.core.text.translation import tr
from game.screens.common.widgets import Button
from game.screens.menus.forms import FormScene
from game.screens.services import Services
from game.ui import form
from game.ui.box import TOUCH, Box
from game.ui.screen import Screen
from game.ui.text import BODY, SMALL, Text
from game.ui.theme import ALARM, INK


def what_relays_see() -> str:
    return tr("Relays pass the moves on, encrypted. They see your IP address and when you play.")


def relays_button(services: Services) -> Button:
    return Button(
        "relays", "", lambda: services.context.open(Relays(services)), "chip", "settings", tr("Relays")
    )


def _in_words(setback: Setback) -> str:
    ours = {
        Cause.THROTTLED: tr("Asks us to slow down."),
        Cause.BLOCKED: tr("Has blocked us."),
        Cause.WANTS_WORK: tr("Wants proof of work."),
        Cause.RESTRICTED: tr("Is not open to all."),
        Cause.WANTS_LOGIN: tr("Wants a login."),
        Cause.OTHER_REFUSAL: tr("Refuses."),
        Cause.SILENT: tr("Does not answer."),
        Cause.UNREACHABLE: tr("Cannot be reached."),
    }[setback.cause]
    return f"{ours} “{setback.words}”" if setback.words else ours


class Relays(FormScene):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        assert services.host.network
        self._network = services.host.network
        self._built_in, self._typed = self._network.relays, ""

    @property
    def _relays(self) -> tuple[str, ...]:
        return relay_addresses.usable(self.context.settings.relays.split()) or self._built_in

    def title(self) -> str:
        return tr("Relays")

    def rows(self) -> list[form.Row]:
        meeting = tr("The built-in relays still carry invitations, so that a code finds its table.")
        return [
            form.Row("address", tr("Add a relay"), self._draw_entry, control_height=TOUCH + 54),
            *(
                form.Row(
                    f"relay{index}",
                    tr("Relay {number}", number=index + 1),
                    partial(self._draw_relay, index),
                    self._setback(url),
                )
                for index, url in enumerate(self._relays)
            ),
            form.buttons(
                "built-in", tr("Built-in relays"), {"reset": (tr("Use these again"), self._reset)}, meeting
            ),
        ]

    def buttons(self) -> list[Button]:
        done = Button("done", tr("Done"), self.back, "primary")
        has_failed = any(health.setback for health in self._network.health.values())
        return [Button("retry", tr("Try again"), self._retry), done] if has_failed else [done]

    def _setback(self, url: str) -> str:
        health = self._network.health.get(url)
        return _in_words(health.setback) if health and health.setback else ""

    def _retry(self) -> None:
        for health in self._network.health.values():
            health.forgive()
        self._network.ring()
        self.context.say(tr("Every relay will be tried again."))

    def _draw_entry(self, screen: Screen, box: Box) -> None:
        line, note = box.cut_top(TOUCH, 2)
        button, field = line.cut_right(92, 6)
        most, context = relay_addresses.MOST_LIST_LETTERS, self.context
        screen.field("address", field, tr("A relay's address"), self._typed, self._edit, most, self._add)
        screen.button("add", button, tr("Add"), self._add, "dark")
        words, colour = context.news or what_relays_see(), ALARM if context.refused else INK
        screen.text("advice", note.inset(2, 0), Text(words, SMALL - 1, colour, context.refused, 0, 0))

    def _draw_relay(self, index: int, screen: Screen, box: Box) -> None:
        url = self._relays[index]
        button, words = box.cut_right(TOUCH, 6)
        screen.text(f"relay{index}:url", words.inset(2, 0), Text(url, BODY, align=0))
        label = tr("Remove {relay}", relay=url)
        screen.button(f"remove-{index}", button, "", partial(self._remove, url), "dark", "close", label)

    def _edit(self, text: str) -> None:
        self._typed = text
        self.context.clear_refusal()

    def _add(self) -> None:
        try:
            added = relay_addresses.parse_list(self._typed) or (relay_addresses.parse(self._typed),)
            self._choose(relay_addresses.parse_list(" ".join(self._with_room_for(added))))
        except Refusal as reason:
            self.context.refuse(reason)
        else:
            self._typed = ""

    def _with_room_for(self, added: tuple[str, ...]) -> list[str]:
        """The built-in relays fill the list, so the last of them give way."""
        relays = list(dict.fromkeys((*added, *self._relays)))
        spare = [url for url in relays if url in self._built_in and url not in added]
        while spare and len(relays) > relay_addresses.MOST_RELAYS:
            relays.remove(spare.pop())
        return relays

    def _remove(self, url: str) -> None:
        if rest := tuple(other for other in self._relays if other != url):
            self._choose(rest)
        else:
            self.context.refuse(tr("Add another relay before you remove the last."))

    def _reset(self) -> None:
        self._choose(self._built_in)

    def _choose(self, relays: tuple[str, ...]) -> None:
        self.services.choose_relays("" if relays == self._built_in else " ".join(relays))
        self.context.say(tr("Relays in use: {count}.", count=len(relays)))
