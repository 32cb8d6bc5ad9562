"""A member's balance, loans, daily cash and gifts."""

from bot.api.commands import Arg, ArgKind
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.requests import Request
from bot.casino import cash, features
from bot.casino.modes.challenge import GOAL
from bot.casino.modes.registry import has_cash, has_cash_tables
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.casino.stored.accounts import SCORE, AccountKind
from bot.casino.stored.players import Player
from bot.commands import hooks
from bot.commands.call import Call, Resources, read_cash
from bot.commands.declaring import CommandGroup, always, other_people
from bot.engine.money import CHIP
from bot.render import words

GROUP = CommandGroup("money")


def _with_cash_tables(resources: Resources, request: Request) -> bool:
    """Hear the command in any channel if the casino plays for cash, as it may have no table."""
    realm = request.where.realm
    return realm is not None and has_cash_tables(resources.directory.casino_of(realm))


@GROUP.command(
    "chips",
    "Borrow more chips from the bank",
    aliases="c",
    prefers_private=True,
    about_hand=True,
    public_answer=True,
    needs=(lambda call: features.mode_in_force(call.rules).gives_credit,),
)
def chips(call: Call) -> Reply:
    table, player = call.table, call.seat().player
    table.mode.check_loan(player)
    loan = table.mode.lend(call.enrol())
    table.touch_seat(player)
    return Reply(loan)


@GROUP.command(
    "balance",
    "Your chips and your score",
    aliases="bal bank",
    heard=always,
    tells_rank=True,
    synonyms="cash, money, wallet, credits, coins, score",
)
def balance(call: Call) -> Reply:
    casino, player = call.casino, call.player
    parts = []
    has_chips = player and any(casino.books.held(kind, player.id) for kind in SCORE)
    if has_chips or not has_cash_tables(casino):
        parts.append(_score(call, player) if player else words.money.NOT_PLAYED())
    parts += hooks.notes_on_balance.all(call)
    table = casino.seated_at(call.player_id)
    if table and (line := table.mode.balance_line(call.player_id)):
        parts.append(line)
    if player and player.run:
        purse = casino.books.held(AccountKind.PURSE, player.id)
        staked = casino.books.held(AccountKind.PURSE_STAKE, player.id)
        progress = words.money.PURSE_AND_STAKE if staked else words.money.PURSE
        parts.append(progress(purse=purse, staked=staked, goal=GOAL, count=player.run.rounds))
    if has_cash(casino):
        staked = casino.books.held(AccountKind.CASH_STAKE, player.id) if player else 0
        holder = call.cash_holder()
        template = words.money.CASH_AND_STAKE if staked else words.money.CASH
        parts.append(template(cash=cash.cash_of(casino, holder), staked=staked))
        if cash.start_was_taken(casino, holder):
            parts.append(words.money.START_TAKEN())
    return Reply(words.general.WORDS(words=parts))


def _score(call: Call, player: Player) -> Phrase:
    """Describe a player's chips and score. Their debt is added only if the reply is hidden."""
    books, table = call.casino.books, call.casino.seated_at(player.id)
    score, bank = books.chips_won(player.id), books.held(AccountKind.BANK, player.id)
    if table is None or table.mode.wallet not in SCORE:
        return words.money.YOUR_SCORE(score=score)
    chips, staked = table.chips(player.id), table.staked(player.id)
    template = words.money.STAKE_AND_SCORE if staked else words.money.CHIPS_AND_SCORE
    summary = template(chips=chips, count=chips / CHIP, staked=staked, score=score)
    if not (call.hidden and bank):
        return summary
    working = words.money.SUM_IN_DEBT if bank < 0 else words.money.SUM
    return words.general.WORDS(words=[summary, working(held=chips + staked, bank=abs(bank))])


@GROUP.command(
    "daily",
    "Claim today's cash; it grows with each day in a row",
    heard=_with_cash_tables,
    why_unheard=words.money.NO_CASH_HERE(),
    needs=(lambda call: has_cash(call.casino),),
)
def daily(call: Call) -> Reply:
    require_cash(call.casino)
    cash.check_daily(call.casino, call.cash_holder())
    player = call.enrol()
    amount, days = cash.claim_daily(call.casino, player), player.daily_streak
    claimed = words.money.DAILY(amount=amount, cash=cash.cash_of(call.casino, player))
    streak = words.money.STREAK(count=days, next=cash.daily_amount(days + 1))
    return Reply(words.general.WORDS(words=[claimed, streak]))


@GROUP.command(
    "give",
    "Give some of your cash to another player",
    Arg("player", "Who gets it", ArgKind.PERSON, required=True),
    Arg("amount", "How much", required=True),
    heard=_with_cash_tables,
    why_unheard=words.money.NO_CASH_HERE(),
    pays=True,
    needs=(other_people, lambda call: has_cash(call.casino)),
)
def give(call: Call) -> Reply:
    casino = call.casino
    require_cash(casino)
    taker = call.known("player")
    amount = read_spare(call, call.args["amount"])
    if call.sender() is taker:
        raise Refusal(words.money.NOT_TO_YOURSELF())
    cash.check_spare(casino, call.cash_holder(), amount)
    giver = call.enrol()
    cash.give(casino, giver, taker, amount)
    return Reply(words.money.GAVE(who=taker.name, amount=amount, cash=cash.cash_of(casino, giver)))


def read_spare(call: Call, text: str) -> int:
    """Read an amount of cash to pass on, where `all` means all that the sender may pass on.

    If that is nothing, `all` is read as more, so that `check_spare` refuses it with the reason.
    """
    casino, holder = call.casino, call.cash_holder()
    return read_cash(text, cash.spare(casino, holder) or cash.cash_of(casino, holder) or CHIP)


def require_cash(casino: Casino) -> None:
    if not has_cash(casino):
        raise Refusal(words.money.NO_CASH_HERE())
