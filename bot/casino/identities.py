"""What is done to a player as a whole: merging, unlinking, forgetting and sending off."""

from bot.api.keys import is_guest
from bot.casino import cash, lifecycle, news_queue, settlement, streaks
from bot.casino.features import FEATURES
from bot.casino.play import seating
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.casino.stored.accounts import AccountKind
from bot.casino.stored.players import FORGOTTEN, Player, Stats
from bot.render import words


def check_free(casino: Casino, *players: Player) -> None:
    for player in players:
        if table := casino.seated_at(player.id):
            raise Refusal(words.personal.STILL_SEATED(who=player.name, table=table.name))
        for table in casino.tables.values():
            if table.mode.owner == player.id:
                raise Refusal(words.personal.STILL_OWNS(who=player.name, table=table.name))
            for feature in FEATURES:
                if why := feature.why_needed(table, player):
                    raise Refusal(why)


def merge(casino: Casino, old: Player, kept: Player) -> None:
    """Move money, history, identities and any ban to `kept`. Starting cash counts once."""
    check_free(casino, old, kept)
    absorb(casino, old, kept)
    if casino.bans.of_player(kept):
        _leave_tables(casino, kept)
    casino.save_standing(kept)


def absorb(casino: Casino, old: Player, kept: Player) -> None:
    """Move all of `old` into `kept`, who stays at their tables. The caller saves the standing."""
    _leave_tables(casino, old)
    _merge_money(casino, old, kept)
    for feature in FEATURES:
        feature.merge(casino, old, kept)
    kept.stats.absorb(old.stats)
    kept.name = kept.name or old.name  # with identities and no name, it could not be forgotten
    kept.language = kept.language or old.language
    kept.welcomed |= old.welcomed
    kept.moved_money |= old.moved_money
    kept.guest &= old.guest
    kept.last_daily = casino.latest_day(kept.last_daily, old.last_daily)
    kept.streak = streaks.joined(casino, kept.streak, old.streak)
    kept.address = (kept.address or old.address) if kept.guest else ""
    kept.best_run = min(filter(None, (kept.best_run, old.best_run)), default=None)
    for identity in list(old.identities):
        casino.players.detach(old, identity)
        casino.players.attach(kept, identity)
    casino.bans.merge(old, kept)
    _identities_changed(casino, kept)
    old.name, old.best_run, old.stats = "", None, Stats()
    old.address, old.created = "", None
    casino.save_standing(old)
    casino.journal.changing().merges.append((casino.id, old.id, kept.id))


def _merge_money(casino: Casino, old: Player, kept: Player) -> None:
    books = casino.books
    for kind in (AccountKind.BANK, AccountKind.CASH, AccountKind.SEASON_HOUSE):
        books.sweep(books.account(kind, old.id), books.account(kind, kept.id), "merge")
    if bool(old.shares_with) != bool(kept.shares_with):
        # A guest's stand-in (see `guest_records`) was never paid starting cash, although it is
        # marked as if it had been. So only the other record tells whether that has been paid.
        stand_in = old if old.shares_with else kept
        stand_in.has_cash, stand_in.shares_with = False, 0
    if old.has_cash and kept.has_cash and not kept.shares_with:
        twice = min(old.start_cash, cash.cash_of(casino, kept))
        mint = books.account(AccountKind.MINT)
        books.post(cash.wallet(casino, kept), mint, twice, "starting cash")
    if not kept.has_cash:
        kept.has_cash, kept.start_cash = old.has_cash, old.start_cash
    kept.imported |= old.imported
    kept.received_cash += old.received_cash
    purse, house = books.account(AccountKind.PURSE, kept.id), books.account(AccountKind.PURSE_HOUSE)
    books.sweep(books.account(AccountKind.PURSE, old.id), house if kept.run else purse, "merge")
    kept.run, old.run = kept.run or old.run, None


def check_link(casino: Casino, one: Player, other: Player) -> None:
    if one.has_history and other.has_history:
        raise Refusal(words.personal.BOTH_HAVE_PLAYED())
    check_free(casino, one, other)


def link(casino: Casino, one: Player, other: Player) -> Player:
    """Make two players one, and return that one."""
    blank, kept = (other, one) if one.has_history else (one, other)
    merge(casino, blank, kept)
    return kept


def unlink(casino: Casino, player: Player, identity: str) -> None:
    """Give one identity a new, empty record. Only a ban and today's `daily` go with it."""
    check_free(casino, player)
    _leave_tables(casino, player)
    name = "" if identity.startswith(FORGOTTEN) else player.name
    fresh = casino.new_player(name, is_guest(identity))
    fresh.last_daily = player.last_daily
    fresh.imported = player.imported
    casino.players.detach(player, identity)
    casino.players.attach(fresh, identity)
    casino.bans.part(player, fresh)
    for feature in FEATURES:
        feature.unlinked(casino, player, identity, fresh)
    _identities_changed(casino, player)
    casino.set_guest(player, all(map(is_guest, player.identities)))


def forget(casino: Casino, player: Player) -> None:
    """Erase the player's name and identities.

    Hashes of the identities stay until `expire_hashes`, so that nobody sheds a debt this way.
    """
    check_free(casino, player)
    _leave_tables(casino, player)
    for feature in FEATURES:
        feature.forgotten(casino, player)
    # A ban that has run out may still hold the player's identity, so it is deleted.
    casino.bans.tidy()
    # Tie any ban to the player's id while it can still be found by their identity.
    casino.bans.renew(player)
    for identity in list(player.identities):
        if not identity.startswith(FORGOTTEN):
            news_queue.reword_acts(casino, identity, f"#{player.id}")
            casino.players.detach(player, identity)
            casino.keep_hash(player, casino.hashed(identity))
    casino.bans.renew(player)
    player.name, player.address = "", ""
    _identities_changed(casino, player)
    # Keep only the day, since the exact time of creation would identify the account.
    if player.created:
        player.created -= player.created % (24 * 3600)
    for table in casino.tables.values():
        settlement.forget_name(table, player.id)
    casino.journal.changing().erasure = True


def send_off(casino: Casino, player: int) -> None:
    """Take a banned player from every table, and close any that they own. Dealt hands stand."""
    for feature in FEATURES:
        feature.banned(casino, player)
    for table in casino.tables_of(player):
        if table.visitors[player].leaving in (None, "watch"):
            seating.leave(table, player, "quit", sent_off=True)
    for table in casino.tables.values():
        if table.mode.owner == player and table.open:
            lifecycle.close_after_round(table, words.admin.OWNER_BANNED())


def _identities_changed(casino: Casino, player: Player) -> None:
    for feature in FEATURES:
        feature.identities_changed(casino, player)


def _leave_tables(casino: Casino, player: Player) -> None:
    for table in casino.tables_of(player.id):
        seating.dismiss(table, player.id)
