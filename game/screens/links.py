"""Where a link into the game leads."""

from game.modes import daily
from game.screens import working
from game.screens.challenge_opening import open_challenge
from game.screens.daily import Daily
from game.screens.services import Services


def open_link(services: Services, link: str) -> None:
    if link.lower() == daily.LINK_MARK:
        working.settle(services.context)
        services.context.home(Daily(services))
    else:
        open_challenge(services, link)
