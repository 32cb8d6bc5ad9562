"""One welcome for several people who have just sat down, or entered a tournament."""

from bot.api.phrase import Phrase
from bot.render import words


def to_several(reply: Phrase) -> Phrase | None:
    """A reply that gives someone a seat, without the seat's number. None for any other reply."""
    if reply.template is words.seats.SEATED:
        return words.irc.ALL_SEATED(funds=reply.values["funds"])
    seated = reply.values.get("seated")
    if isinstance(seated, Phrase) and (shared := to_several(seated)):
        return Phrase(reply.template, {**reply.values, "seated": shared})
    return None


def to_entrants(reply: Phrase) -> Phrase | None:
    """The reply to entering a tournament, for several at once. None for any other reply."""
    if reply.template is words.sign_up.ENTERED_AHEAD:
        return words.sign_up.ALL_ENTERED_AHEAD(start=reply.values["start"])
    return words.irc.ALL_ENTERED() if reply.template is words.tournaments.ENTERED else None
