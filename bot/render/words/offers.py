"""Next steps that a reply can offer as buttons."""

from bot.api.phrase import keyed
from bot.api.replies import Offer


def offer(label: str, command: str) -> Offer:
    return Offer(keyed(f"offer.{command}", label)(), command)


JOIN = offer("Take a seat", "join")
PLAY = offer("Play blackjack", "blackjack")
SOLO = offer("Play a private hand", "solo")
CHIPS = offer("Borrow chips", "chips")
DM = offer("Send my hands by DM", "dm on")
CONFIRM_FORGET = offer("Forget me", "forget confirm")
OWN_OPEN = offer("Open", "own open")
OWN_CLOSE = offer("Close", "own close")
OWN_PANEL = (
    offer("Deposit", "own deposit"),
    offer("Withdraw", "own withdraw"),
    offer("Limits", "own limits"),
    offer("Refresh", "own status"),
)
