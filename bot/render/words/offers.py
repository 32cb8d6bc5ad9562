"""Next steps that a reply can offer as buttons."""

from bot.api.replies import Offer

JOIN = Offer("Take a seat", "join")
CHIPS = Offer("Buy chips", "chips")
DAILY = Offer("Claim daily cash", "daily")
DM = Offer("Send my hands by DM", "dm on")
CONFIRM_RESET = Offer("End the season", "admin reset confirm")
CONFIRM_FORGET = Offer("Forget me", "forget confirm")
OWN_OPEN = Offer("Open", "own open")
OWN_CLOSE = Offer("Close", "own close")
OWN_PANEL = (
    Offer("Deposit", "own deposit"),
    Offer("Withdraw", "own withdraw"),
    Offer("Limits", "own limits"),
    Offer("Refresh", "own status"),
)
