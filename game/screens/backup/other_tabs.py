"""One tab writes. Each other one pauses behind a dialog, and takes over from there with the newest state."""

from typing import TYPE_CHECKING

from game.core.host import Access
from game.core.text.phrases import Phrase
from game.core.text.translation import tr
from game.screens.common.context import Notice
from game.screens.common.dialog import Dialog
from game.screens.common.progress import ProgressScene
from game.screens.common.widgets import Button
from game.storage.profile import Profile
from game.ui.screen import Action

if TYPE_CHECKING:
    from game.screens.services import Services


def merge_leftovers(profile: Profile, unsaved: dict[str, str]) -> None:
    """Merges in what an earlier release has left, and what this tab could not store before it paused."""
    if (leftovers := profile.store.storage.leftovers()) or unsaved:
        from game.storage.backup.version_1 import migrate

        migrate(profile, leftovers, unsaved)
    else:
        profile.store.adopt({}, lambda _: None)  # An empty write tells whether storage works.


class OtherTabs:
    def __init__(self, services: "Services") -> None:
        self._services, self._context, self._store = services, services.context, services.profile.store
        self._pause: Dialog | None = None
        self._next: Action | None = None
        self._is_taking_over = self._was_closed = False

    def watch(self) -> None:
        """Whatever has taken the pause off the screen, such as a banner's button, it comes back."""
        context, access = self._context, self._store.storage.access
        if access is Access.OURS or context.scene is self._pause:
            return
        self._services.close_tables()
        self._next, self._was_closed = context.leave_bookmarked() or self._next, access is Access.CLOSED
        while isinstance(context.scene, Dialog | ProgressScene):  # They rest on what was stored then.
            context.close()
        text = tr("The game is open in another tab or window. Only one at a time can save your progress.")
        button = Button("take-over", tr("Play here"), self._take_over, "primary")
        self._pause = Dialog(
            context, tr("Paused"), tr("Loading…") if self._was_closed else text, [button], self._back
        )
        context.open(self._pause)
        if self._was_closed:
            self._take_over()

    def as_writer(self, act: Action) -> None:
        """A file or a link that is opened in a paused tab takes over as well."""
        self.watch()
        if self._pause:
            self._next = act
            self._take_over()
        else:
            act()

    def _back(self) -> None:
        """Every screen behind the pause needs the newest state too."""
        self._next = None
        self._take_over()

    def _take_over(self) -> None:
        if not self._is_taking_over:
            self._is_taking_over = True
            self._store.storage.take_over(self._go_on)

    def _go_on(self, unsaved: dict[str, str]) -> None:
        context, store = self._context, self._store
        # Storage is also empty if it has refused everything from the start.
        was_erased = not store.storage.names("") and (self._was_closed or store.working)
        merge_leftovers(self._services.profile, {} if was_erased else unsaved)
        context.reload_settings()
        while context.holds(self._pause):
            context.close()
        go_on, self._next, self._pause, self._is_taking_over = self._next, None, None, False
        if was_erased:
            context.home()
        if was_erased and self._was_closed:
            context.notice(Notice(Phrase("Your saves were cleared, so the game starts afresh.")))
        self._services.open_tables()
        context.scene.outdated()
        if go_on:
            go_on()
