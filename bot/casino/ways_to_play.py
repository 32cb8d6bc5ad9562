"""What to tell someone who cannot play where they have asked to: where they can."""

from bot.api.keys import outlet_of
from bot.api.phrase import Phrase
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.casino.state.directory import is_own_realm
from bot.render import figures, words

_PLACES_LISTED = 3


def instead(casino: Casino, identity: str, why: Phrase) -> Refusal:
    """A refusal that says `why`, and then names their seat, a private hand or the open tables."""
    if channel := seat_of(casino, identity):
        place = _place(channel, identity)
        return Refusal(words.private_hands.YOUR_SEAT_IS_IN(why=why, place=place))
    if casino.settings.solo:
        return Refusal(words.private_hands.PLAY_IN_PRIVATE(why=why), words.offers.SOLO)
    return Refusal(words.general.WORDS(words=[why, open_tables(casino, identity)]))


def seat_of(casino: Casino, identity: str) -> str | None:
    """The channel from which someone plays at an open table that others share, if they do."""
    player = casino.players.with_identity(identity)
    table = casino.seated_at(player.id) if player else None
    if player and table and table.open and table.open_to_others:
        return table.visitors[player.id].channel
    return None


def open_tables(casino: Casino, identity: str) -> Phrase:
    """Name the channels of the busiest tables, first those on the reader's own platform."""
    tables = sorted(casino.public_tables(), key=lambda table: -len(table.seats))
    channels = [channel for table in tables if table.open for channel in table.places]
    channels.sort(key=lambda channel: outlet_of(channel) != outlet_of(identity))
    places = [_place(channel, identity) for channel in channels[:_PLACES_LISTED]]
    return words.private_hands.PLAY_IN(places=places) if places else no_tables(casino)


def no_tables(casino: Casino) -> Phrase:
    """Someone who plays in no community has no admin who could open a table."""
    is_alone = all(map(is_own_realm, casino.realms))
    return words.general.NO_CASINO() if is_alone else words.table.NO_TABLES()


def _place(channel: str, reader: str) -> Phrase | str:
    if outlet_of(channel) != outlet_of(reader):
        return figures.place(channel)
    return figures.nearby_channel(channel)
