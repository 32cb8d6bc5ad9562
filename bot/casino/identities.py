"""Joining two players' records into one, parting them again, and forgetting one."""

from msgspec.structs import replace

from bot.casino import cash, seating
from bot.casino.books import Kind
from bot.casino.casino import Casino
from bot.casino.players import Player, Standing, Stats
from bot.casino.refusal import Refusal
from bot.casino.roster import FORGOTTEN
from bot.render import figures
from bot.render.words import personal as say


def require_free(casino: Casino, *players: Player) -> None:
    for player in players:
        if table := casino.seated_at(player.id):
            raise Refusal(say.STILL_SEATED(who=player.name, table=table.name))
        for table in casino.tables.values():
            if table.owner == player.id:
                raise Refusal(say.STILL_OWNS(who=player.name, table=table.name))


def merge(casino: Casino, old: Player, kept: Player) -> None:
    """Move money, history, identities and any ban to `kept`. Starting cash counts once."""
    require_free(casino, old, kept)
    roster = casino.roster
    _leave_tables(casino, old)
    _merge_money(casino, old, kept)
    theirs, mine = roster.standing(old), roster.standing(kept)
    mine.rounds += theirs.rounds
    mine.stats.absorb(theirs.stats)
    kept.stats.absorb(old.stats)
    kept.banned |= old.banned
    kept.welcomed |= old.welcomed
    kept.moved_money |= old.moved_money
    kept.guest &= old.guest
    kept.last_daily = max(kept.last_daily, old.last_daily)
    kept.best_run = min(filter(None, (kept.best_run, old.best_run)), default=None)
    for identity in list(old.identities):
        roster.detach(old, identity)
        roster.attach(kept, identity)
    old.name, old.best_run, old.stats, old.standing = "", None, Stats(), Standing(mine.season)
    for player in (old, kept):
        roster.save_standing(player, listed=True)
    casino.floor.changing().merges.append((casino.id, old.id, kept.id))


def _merge_money(casino: Casino, old: Player, kept: Player) -> None:
    books = casino.books
    for kind in (Kind.BANK, Kind.CASH):
        books.sweep(books.account(kind, old.id), books.account(kind, kept.id), "merge")
    if old.has_cash and kept.has_cash:
        twice = min(cash.STARTING_CASH, cash.cash_of(casino, kept))
        books.post(cash.wallet(casino, kept), books.account(Kind.MINT), twice, "starting cash")
    kept.has_cash |= old.has_cash
    heir = books.account(Kind.PURSE_HOUSE) if kept.run else books.account(Kind.PURSE, kept.id)
    books.sweep(books.account(Kind.PURSE, old.id), heir, "merge")
    kept.run, old.run = kept.run or old.run, None


def link(casino: Casino, one: Player, other: Player) -> Player:
    """Make two players one, and return that one."""
    if one.has_history and other.has_history:
        raise Refusal(say.BOTH_HAVE_PLAYED())
    blank, kept = (other, one) if one.has_history else (one, other)
    merge(casino, blank, kept)
    return kept


def unlink(casino: Casino, player: Player, identity: str) -> None:
    """Part an identity from a player. It starts afresh, but for a ban and today's `daily`."""
    require_free(casino, player)
    _leave_tables(casino, player)
    roster = casino.roster
    fresh = roster.create(player.name)
    fresh.banned, fresh.last_daily = player.banned, player.last_daily
    roster.detach(player, identity)
    roster.attach(fresh, identity)


def forget(casino: Casino, player: Player) -> None:
    """Drop the name and identities. Hashes stay for the season, so debts and bans do too."""
    require_free(casino, player)
    _leave_tables(casino, player)
    roster = casino.roster
    for identity in list(player.identities):
        if not identity.startswith(FORGOTTEN):
            roster.detach(player, identity)
            roster.attach(player, roster.hashed(identity))
    player.name = ""
    for table in casino.tables.values():
        if table.last and any(seat.player == player.id for seat in table.last.seats):
            seats = tuple(
                replace(seat, label=figures.NAMELESS) if seat.player == player.id else seat
                for seat in table.last.seats
            )
            table.last = replace(table.last, seats=seats)
            table.touch()
    casino.floor.changing().erasure = True


def _leave_tables(casino: Casino, player: Player) -> None:
    if table := casino.whereabouts.get(player.id):
        seating.dismiss(table, player.id)
