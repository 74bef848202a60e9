"""Slips of the hand for the random player. Each checks that it did what the hand meant, and no more."""

from game.ui.input.second_press import SEEN_AFTER_MS

RUSSIAN = dict(zip("фисвуапрш", "abcdefghi", strict=True))
FRENCH = dict(zip("&é\"'(-è_ç", "123456789", strict=True))


class ClumsyHands:
    def __init__(self, person, chance):
        self.person, self.chance = person, chance
        self.second_presses_dropped = 0
        self.acts = {
            self.tap_twice: 4,
            self.enter_twice: 2,
            self.slide: 2,
            self.two_thumbs: 1,
            self.pinch: 1,
            self.foreign_key: 1,
            self.phones_back: 0.5,
        }

    @property
    def app(self):
        return self.person.app

    def state(self):
        """All that a press can change for good."""
        person = self.person
        return person.context.scene, person.table and person.saved, person.context.settings

    def somewhere(self):
        app = self.app
        app.pointer("cancel", 0, 0)
        names = [name for name in app.controls.targets if name != "back"]
        is_main = app.screen.start in names and self.chance.random() < 0.4
        return self.person.place_of(app.screen.start if is_main else self.chance.choice(names))

    def under(self, place):
        node = self.app.controls.at(*(part / self.app.zoom for part in place))
        if not node:
            return None
        question = node.id not in ("back", "rules", "help", "mute") and self.whose_question()
        return self.person.context.scene, node.id, node.id in self.app.screen.cycling or node.label, question

    def whose_question(self):
        view = self.person.table and self.person.view
        if not view or view.hiding:
            return None
        return view.progress.asked, len(view.people) == 2 and not view.ended and view.match.turn

    def twice(self, press, aimed_at):
        person = self.person.pause(1000)
        before = aimed_at()
        press()
        person.pause(self.chance.uniform(0, SEEN_AFTER_MS - 10)).pause(0)
        state, changed = self.state(), aimed_at() != before
        press()
        if changed and before:
            assert self.state() == state
            self.second_presses_dropped += 1

    def tap_twice(self):
        place, source = self.somewhere(), self.chance.choice(("touch", "mouse"))
        self.twice(lambda: self.person.tap(place, source, after=None), lambda: self.under(place))

    def enter_twice(self):
        def focused():
            return self.under(self.person.place_of(self.app.controls.focus))

        def enter():
            if not self.app.screen.takes_enter_at_once:
                self.app.key("Enter", time=self.person.now)

        self.twice(enter, focused)

    def slide(self):
        slide = self.chance.uniform(-9, 9), self.chance.uniform(-9, 9)
        self.person.tap(self.somewhere(), self.chance.choice(("touch", "mouse")), slide=slide)
        assert not self.app.controls.gestures.dragging

    def two_thumbs(self):
        places, now = [self.somewhere(), self.somewhere()], self.person.now
        for finger, place in enumerate(places):
            self.app.pointer("down", *place, "touch", finger, now + 30 * finger)
        for finger in self.chance.sample((0, 1), 2):
            self.app.pointer("drop", *places[finger], "touch", finger, now + 80)

    def pinch(self):
        (x, y), state = self.somewhere(), self.state()
        self.app.pointer("down", x, y, "touch", 0)
        self.app.pointer("move", x - self.chance.uniform(0, 12), y, "touch", 0)
        self.app.pointer("down", x + 40, y, "touch", 1)
        for phase in ("move", self.chance.choice(("drop", "cancel"))):
            self.app.pointer(phase, x - 60, y, "touch", 0)
            self.app.pointer(phase, x + 100, y, "touch", 1)
        assert self.state() == state

    def foreign_key(self):
        key, place = self.chance.choice([*RUSSIAN.items(), *FRENCH.items()])
        self.app.key(key, place=place)

    def phones_back(self):
        context = self.person.context
        depth, may_stay = context.depth, self.person.scene in ("Title", "ProgressScene")
        self.app.back()
        assert context.depth < depth or may_stay
