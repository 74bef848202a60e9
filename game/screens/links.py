"""Where a link into the game leads, or a code from a friend."""

from game.modes import daily
from game.screens.common import progress
from game.screens.daily.daily import Daily
from game.screens.friends.challenge_opening import open_challenge
from game.screens.services import Services
from game.sharing import invitations


def open_link(services: Services, link: str) -> None:
    if link.lower() == daily.LINK_MARK:
        progress.settle(services.context)
        services.context.home(Daily(services))
    else:
        open_code(services, link)


def open_code(services: Services, text: str) -> None:
    if invitation := invitations.found_in(text):
        progress.settle(services.context)
        services.join(invitation)
    else:
        open_challenge(services, text)
