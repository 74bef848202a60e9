"""The choice to be notified when a friend on another device has moved."""

from game.core.text.translation import tr
from game.screens.common.dialog import Dialog
from game.screens.services import Services
from game.storage.collections import device
from game.ui import form


def are_on(services: Services) -> bool:
    bell = services.host.bell
    return bool(bell and device.load(services.profile.store).notifies and bell.may_notify())


def rows(services: Services) -> list[form.Row]:
    """None where the host cannot call anybody."""
    context, bell = services.context, services.host.bell
    if not bell:
        return []

    def answered(is_allowed: bool) -> None:
        device.change(services.profile.store, notifies=is_allowed)
        context.changed = True
        if not is_allowed and context.scene is scene:
            text = tr(
                "The browser does not allow notifications here. The page's title and a sound still tell you."
            )
            context.open(Dialog(context, title, text))

    def choose(is_wanted: bool) -> None:
        if is_wanted:
            bell.ask_to_notify(answered)
        else:
            device.change(services.profile.store, notifies=False)

    scene, title = context.scene, tr("Notify me when a friend moves")
    return [form.choice("notify", title, {True: tr("On"), False: tr("Off")}, are_on(services), choose)]
