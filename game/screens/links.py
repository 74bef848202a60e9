"""Where a link into the game leads, or a code from a friend."""

from game.modes import daily, invitations
from game.screens import working
from game.screens.challenge_opening import open_challenge
from game.screens.daily import Daily
from game.screens.services import Services


def open_link(services: Services, link: str) -> None:
    if link.lower() == daily.LINK_MARK:
        working.settle(services.context)
        services.context.home(Daily(services))
    else:
        open_code(services, link)


def open_code(services: Services, text: str) -> None:
    if invitation := invitations.found_in(text):
        working.settle(services.context)
        services.join(invitation)
    else:
        open_challenge(services, text)
