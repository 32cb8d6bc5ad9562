"""The casino's `play_channels`, outside which no hand is dealt and no typed command is answered.

It never applies to a private message, or to a channel that has a table.
"""

from bot.api.commands import Command, Role
from bot.api.keys import outlet_of
from bot.api.phrase import Phrase
from bot.api.requests import Request
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.commands import rights
from bot.commands.call import Call
from bot.render import figures, words


def check_dealing(call: Call) -> None:
    """Refuse to deal a private hand outside the channels for play, and say where they are."""
    if elsewhere := pointer(call.casino, call.where.channel):
        raise Refusal(elsewhere)


def silences(casino: Casino, request: Request, command: Command) -> bool:
    """Whether a command gets no answer. A hidden one is always answered, as it disturbs nobody."""
    who, where = request.who, request.where
    if request.hidden or not pointer(casino, where.channel):
        return False
    if command.role is Role.ADMIN or command.opens_table:
        return False
    if command.introduces and rights.runs(casino, who, where):  # a bare `admin` asks for help
        return False
    player = casino.players.with_identity(who.identity)
    hand = casino.private_table(player.id) if player else None
    return not (hand and hand.round)


def pointer(casino: Casino, channel: str | None) -> Phrase | None:
    """Where to play instead. None if this channel will do."""
    listed = casino.settings.play_channels
    if listed == "anywhere" or channel is None or channel in casino.index.by_place:
        return None
    nearby = [each for each in listed.split() if outlet_of(each) == outlet_of(channel).lower()]
    if channel.lower() in nearby:
        return None
    if not nearby:
        return words.private_hands.PLAY_AT_TABLES()
    return words.private_hands.PLAY_ELSEWHERE(channels=list(map(figures.nearby_channel, nearby)))
