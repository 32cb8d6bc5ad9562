"""A guest's record follows them to an account, or to a new address.

The record keeps its number and only gains an identity. Seats, stakes and bans all go by that
number, so nothing has to wait for the end of a round.

An account takes the record away from the guest's identities, since anyone may connect with those.
They get a *stand-in*: an empty record without a start or a ranked run, which shares its `daily`
with the account. Like a forgotten player, it has only hashes and no name until it is used.
"""

from bot.api.keys import is_guest, outlet_of
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.casino import identities, streaks
from bot.casino.features import FEATURES, is_expected
from bot.casino.play import seating
from bot.casino.state.casino import Casino
from bot.casino.stored.players import FORGOTTEN, Player
from bot.render import words

MOST_ADDRESSES = 8
"""How many identities a guest collects by changes of address. The oldest then make room."""


def carry_over(casino: Casino, old: str, new: str) -> Reply:
    """Let the record of the guest `old` follow them to the identity `new`.

    Any player with either identity must be in memory. The reply is not ok if the guest has a record
    that cannot follow.
    """
    guest, other = casino.find_player(old), casino.find_player(new)
    if guest is None:
        return Reply()
    if guest is other:
        _follow_at_tables(casino, guest, old, new)
        return Reply()
    if other and is_guest(new) and not _is_in_use(casino, guest):
        # The guest has nothing to lose, so they become the player who has the new address.
        return Reply()
    if not guest.guest or casino.bans.of_identity(new):
        return Reply(ok=False)
    if other and (guest.shares_with or other.shares_with or _is_in_use(casino, other)):
        return Reply(name_merge(casino, guest, other, by_name=False), ok=False)
    casino.bans.renew(guest)  # A ban has to name the record before the identities change.
    if not is_guest(new):
        _leave_stand_in(casino, guest)
    if other:
        identities.absorb(casino, other, guest)
        casino.save_standing(guest)
    _attach(casino, guest, new)
    _follow_at_tables(casino, guest, old, new)
    casino.bans.renew(guest)
    silent = is_guest(new) or not guest.name or casino.bans.of_player(guest)
    return Reply(None if silent else words.personal.RECORD_KEPT())


def _is_in_use(casino: Casino, player: Player) -> bool:
    tables = casino.tables.values()
    needed = any(feature.why_needed(table, player) for table in tables for feature in FEATURES)
    at_a_table = needed or casino.seated_at(player.id) or is_expected(casino, player)
    return bool(player.has_history or at_a_table or casino.bans.of_player(player))


def _leave_stand_in(casino: Casino, guest: Player) -> None:
    stand_in = casino.new_player("", guest=True)
    stand_in.has_cash, stand_in.shares_with = True, guest.shares_with or guest.id
    stand_in.welcomed, stand_in.language = guest.welcomed, guest.language
    stand_in.standing.run_went_ahead = True
    for identity in list(guest.identities):
        casino.players.detach(guest, identity)
        is_hash = identity.startswith(FORGOTTEN)
        casino.keep_hash(stand_in, identity if is_hash else casino.hashed(identity))
    guest.address = ""
    casino.set_guest(guest, False)


def _attach(casino: Casino, player: Player, identity: str) -> None:
    """Add an identity to the player. If they have asked to be forgotten, only its hash is kept."""
    hashed = casino.hashed(identity)
    casino.players.detach(player, hashed)
    casino.players.attach(player, identity if player.name else hashed)
    for oldest in player.identities[:-MOST_ADDRESSES] if player.guest else ():
        casino.players.detach(player, oldest)


def _follow_at_tables(casino: Casino, player: Player, old: str, new: str) -> None:
    for feature in FEATURES:
        feature.identity_changed(casino, player, old, new)
    for table in casino.tables_of(player.id):
        if (visitor := table.visitors[player.id]).identity == old:
            seating.change_identity(table, player.id, new, visitor.channel)


def share_daily(casino: Casino, one: Player, other: Player) -> None:
    """Give both players the latest `daily` and the better streak."""
    for feature in FEATURES:
        feature.same_person(casino, one, other)
    claimed = casino.latest_day(one.last_daily, other.last_daily)
    streak = streaks.joined(casino, one.streak, other.streak)
    for player in (one, other):
        if (player.last_daily, player.streak) != (claimed, streak):
            player.last_daily, player.streak = claimed, streak
            casino.players.save(player)


# Where only an admin can tell that two records are one person's


def earlier_guest(namesakes: list[Player], player: Player | None, identity: str) -> Player | None:
    """The newest guest's record that has the sender's name and may once have been theirs."""
    found = [
        each
        for each in namesakes
        if each.guest
        and each.has_history
        and outlet_of(identity) in map(outlet_of, each.identities)
        and (player is None or not player.guest or each.id < player.id)
    ]
    return max(found, key=lambda each: each.id, default=None)


def name_merge(casino: Casino, guest: Player, kept: Player, *, by_name: bool) -> Phrase | None:
    """A sentence on how an admin can merge the two records, or None if `kept` has had it before.

    The caller must deliver it. The command in it gives ids, because the two often share a name.
    """
    if not (guest.has_history and guest.name and kept.name) or guest.id in kept.told_of:
        return None
    if casino.bans.of_player(guest) or casino.bans.of_player(kept):
        return None
    kept.told_of.append(guest.id)
    casino.players.save(kept)
    template = words.personal.NAMESAKE_HAS_RECORD if by_name else words.personal.RECORDS_STAY_APART
    return template(old=guest.id, new=kept.id)
