from bot.api.phrase import Phrase
from bot.api.replies import Offer


class Refusal(Exception):
    """Raised before anything has changed, with the reason and perhaps a way forward."""

    def __init__(self, text: Phrase, *offers: Offer) -> None:
        super().__init__(text)
        self.text = text
        self.offers = offers
