"""Cash: money that is never reset, and never meets the bank's chips.

Starting cash and `daily` are free, and so is a new nick or account. So that nobody can collect them
under many names, a guest or a young account is *unproven*, and passes on only what they were given.
Their winnings stay with them too, or betting free cash would be a way to release it.
"""

from bot.api.phrase import Phrase
from bot.casino import days, streaks
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.casino.stored.accounts import Account, AccountKind
from bot.casino.stored.players import Player
from bot.render import figures, words

STREAK_STEPS = 10
"""The daily cash rises to twice as much in this many days."""


def named(casino: Casino, amount: int) -> Phrase:
    """An amount of cash, in the casino's currency."""
    return figures.amount(casino.cash_unit, amount)


def cash_of(casino: Casino, player: Player) -> int:
    """What the player could spend, including starting cash that they have yet to be paid."""
    due = casino.settings.start_cash if _start_is_due(casino, player) else 0
    return casino.books.held(AccountKind.CASH, player.id) + due


def holdings(casino: Casino, player: Player) -> Phrase:
    return named(casino, cash_of(casino, player))


def start_was_taken(casino: Casino, player: Player) -> bool:
    """Whether the player gets no starting cash because another guest from their address had it."""
    return not player.has_cash and casino.claims_of(player).started


def _start_is_due(casino: Casino, player: Player) -> bool:
    return not (player.has_cash or casino.claims_of(player).started)


def wallet(casino: Casino, player: Player) -> Account:
    """The player's cash account, opened with the starting cash at its first use."""
    books = casino.books
    account = books.account(AccountKind.CASH, player.id)
    if _start_is_due(casino, player):
        player.has_cash, player.start_cash = True, casino.settings.start_cash
        casino.note_claims(player)
        books.post(books.account(AccountKind.MINT), account, player.start_cash, "starting cash")
    casino.players.save(player)
    return account


def receive(casino: Casino, player: Player, source: Account, amount: int, reason: str) -> None:
    """Pay a player cash that is neither free nor won."""
    pay(casino, player, source, amount, reason)
    player.received_cash += amount


def award(casino: Casino, player: Player, amount: int) -> None:
    """Pay a prize. Like any winnings, an unproven player cannot pass it on."""
    pay(casino, player, casino.books.account(AccountKind.MINT), amount, "prize")


def spend(casino: Casino, player: Player, target: Account, amount: int, reason: str) -> None:
    """Take cash that `check_spare` has allowed."""
    pay(casino, player, target, -amount, reason)
    player.received_cash = max(0, player.received_cash - amount)


def give(casino: Casino, giver: Player, taker: Player, amount: int) -> None:
    receive(casino, taker, wallet(casino, giver), amount, "gift")
    giver.moved_money = True
    giver.received_cash = max(0, giver.received_cash - amount)
    _show_at_table(casino, giver)


def return_start(casino: Casino, player: Player) -> None:
    """Take back untouched starting cash, so that it is paid again when the wallet is next used.

    A seated player keeps it, since they bet from the wallet. So does a guest, whose address would
    not be paid a second time.
    """
    books = casino.books
    untouched = player.has_cash and books.held(AccountKind.CASH, player.id) == player.start_cash
    if untouched and not (player.guest or casino.seated_at(player.id)):
        books.sweep(wallet(casino, player), books.account(AccountKind.MINT), "starting cash")
        player.has_cash = False


def pay(casino: Casino, player: Player, source: Account, amount: int, reason: str) -> None:
    """Pay cash, or take a negative amount, leaving alone how much the player may pass on."""
    casino.books.post(source, wallet(casino, player), amount, reason)
    player.moved_money = True
    _show_at_table(casino, player)


def _show_at_table(casino: Casino, player: Player) -> None:
    if (table := casino.seated_at(player.id)) and table.mode.uses_cash:
        table.touch()


# Passing cash on


def is_unproven(casino: Casino, player: Player) -> bool:
    return player.guest or casino.is_younger(player, casino.settings.min_account_days)


def spare(casino: Casino, player: Player) -> int:
    """What the player may give away, or put into a table's bank."""
    held = cash_of(casino, player)
    return min(held, player.received_cash) if is_unproven(casino, player) else held


def check_spare(casino: Casino, player: Player, amount: int) -> None:
    """Refuse a player who cannot part with that much."""
    if table := casino.seated_at(player.id):
        # A tournament's players cannot leave to do it, and have no cash at stake.
        if table.open_to_others and table.mode.casual:
            raise Refusal(words.money.NOT_WHILE_SEATED())
        if table.round and not table.open_to_others:
            raise Refusal(words.private_hands.FINISH_PRIVATE_HAND())
    if amount > cash_of(casino, player):
        short = words.money.SHORT_OF_CASH(cash=holdings(casino, player))
        why = words.money.START_TAKEN() if start_was_taken(casino, player) else None
        raise Refusal(words.general.WORDS(words=[short, why]))
    if amount <= (most := spare(casino, player)):
        return
    if player.guest:
        raise Refusal(words.money.GUESTS_KEEP_CASH(spare=most))
    days = casino.settings.min_account_days
    raise Refusal(words.money.NEW_ACCOUNTS_KEEP_CASH(count=days, spare=most))


# Daily cash


def daily_is_due(casino: Casino, player: Player) -> bool:
    at_address = casino.claims_of(player).last_daily
    return casino.latest_day(player.last_daily, at_address) < days.today(casino)


def check_daily(casino: Casino, player: Player) -> None:
    if not daily_is_due(casino, player):
        own = casino.latest_day(player.last_daily) >= days.today(casino)
        template = words.money.DAILY_CLAIMED if own else words.money.DAILY_CLAIMED_AT_ADDRESS
        raise Refusal(template(left=days.time_left(casino), zone=days.zone(casino)))


def claim_daily(casino: Casino, player: Player) -> tuple[int, streaks.Kept]:
    """Pay today's bonus, which keeps the player's streak. Returns the amount and the streak."""
    kept = streaks.keep(casino, player)
    player.last_daily = days.today(casino)
    casino.note_claims(player)
    amount = daily_amount(casino, kept.days)
    pay(casino, player, casino.books.account(AccountKind.MINT), amount, "daily")
    return amount, kept


def daily_amount(casino: Casino, streak: int) -> int:
    """The daily cash for a streak of that many days, counting today."""
    first = casino.settings.daily_cash
    return first + first * min(streak - 1, STREAK_STEPS) // STREAK_STEPS
