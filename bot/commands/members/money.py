"""A member's balance, loans, daily cash and gifts."""

from bot.api.amounts import money_named
from bot.api.commands import Arg, ArgKind
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.requests import Request
from bot.api.units import CHIPS
from bot.casino import cash, features, money, notices, streaks
from bot.casino.modes.bank import chips_kept
from bot.casino.modes.challenge import GOAL
from bot.casino.modes.registry import has_cash, has_cash_tables, require_cash
from bot.casino.refusal import Refusal
from bot.casino.stored.accounts import AccountKind
from bot.commands import hooks, play_channels
from bot.commands.call import Call, Resources, read_cash
from bot.commands.declaring import Answer, CommandGroup, always, other_people
from bot.commands.puzzle import invitations
from bot.engine.money import CHIP
from bot.render import figures, funds, words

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
    "What you have, and what you have won this season",
    aliases="bal bank",
    heard=always,
    tells_rank=True,
    synonyms="cash, money, wallet, credits, coins, score",
)
def balance(call: Call) -> Reply:
    """The casino's money and the score come first, and then whatever else the player has."""
    casino, player = call.casino, call.player
    parts = [_wallet(call) if casino.has_wallet else _chips(call)]
    parts += hooks.notes_on_balance.all(call)
    table = casino.seated_at(call.player_id)
    if table and (line := table.mode.balance_line(call.player_id)):
        parts.append(line)
    if player and player.run:
        purse = casino.books.held(AccountKind.PURSE, player.id)
        staked = casino.books.held(AccountKind.PURSE_STAKE, player.id)
        progress = words.money.PURSE_AND_STAKE if staked else words.money.PURSE
        parts.append(progress(purse=purse, staked=staked, goal=GOAL, count=player.run.rounds))
    if casino.has_wallet and player and (chips_won := casino.books.chips_won(player.id)):
        won = figures.amount(CHIPS, chips_won, signed=True)
        parts.append(words.money.CHIPS_WON_ASIDE(chips=won))
    elif not casino.has_wallet and (has_cash(casino) or (player and player.has_cash)):
        parts.append(_wallet(call))
    holder = call.cash_holder()
    if has_cash(casino) and cash.start_was_taken(casino, holder):
        parts.append(words.money.START_TAKEN())
    if casino.has_wallet and cash.daily_is_due(casino, holder):
        parts.append(words.money.DAILY_WAITS())
        return Reply(words.general.WORDS(words=parts), offers=(funds.claim(casino.cash_unit),))
    return Reply(words.general.WORDS(words=parts))


def _wallet(call: Call) -> Phrase:
    casino = call.casino
    staked = casino.books.held(AccountKind.CASH_STAKE, call.player_id) if call.player else 0
    if casino.has_wallet:
        template = words.money.CASH_STAKE_AND_SCORE if staked else words.money.CASH_AND_SCORE
    elif not has_cash(casino):
        template = words.money.CASH_KEPT
    else:
        template = words.money.CASH_AND_STAKE_BESIDE if staked else words.money.CASH_BESIDE
    score = casino.standing(call.player).score if call.player else 0
    return template(cash=cash.holdings(casino, call.cash_holder()), staked=staked, score=score)


def _chips(call: Call) -> Phrase:
    """Describe a player's chips and score. Their debt is added only if the reply is hidden."""
    if (player := call.player) is None:
        return words.money.NOT_PLAYED()
    books, table = call.casino.books, call.casino.seated_at(player.id)
    standing, bank = call.casino.standing(player), books.held(AccountKind.BANK, player.id)
    score = standing.score
    if table is None or not table.mode.seasonal:
        kept = chips_kept(call.casino, player)
        return_to = words.money.COMES_BACK_TO(chips=kept, count=kept / CHIP) if kept else None
        return words.general.WORDS(words=[words.money.YOUR_SCORE(score=score), return_to])
    chips, staked = table.chips(player.id), table.staked(player.id)
    template = words.money.STAKE_AND_SCORE if staked else words.money.CHIPS_AND_SCORE
    summary = template(chips=chips, count=chips / CHIP, staked=staked, score=score)
    if standing.uncounted or not (call.hidden and bank):
        return summary
    working = words.money.SUM_IN_DEBT if bank < 0 else words.money.SUM
    return words.general.WORDS(words=[summary, working(held=chips + staked, bank=abs(bank))])


@GROUP.command(
    "daily",
    "Today's bonus and puzzle; each day adds to your streak",
    heard=lambda resources, request: request.hidden or _with_cash_tables(resources, request),
    why_unheard=words.money.NO_CASH_HERE(),
    for_strangers=True,
    before_its_turn=invitations.before_daily,
    needs=(lambda call: has_cash(call.casino) or invitations.comes_with_daily(call),),
)
def daily(call: Call) -> Answer:
    try:
        bonus = _claim_bonus(call)
    except Refusal as refusal:
        bonus = Reply(refusal.text, ok=False, offers=refusal.offers)
    return invitations.after_daily(call, bonus, has_bonus=has_cash(call.casino))


def _claim_bonus(call: Call) -> Reply:
    casino = call.casino
    require_cash(casino)
    cash.check_daily(casino, call.cash_holder())
    player = call.enrol()
    if casino.has_wallet:
        money.decide(casino, "wallet")
    low = call.rules.min_bet
    was_broke = cash.cash_of(casino, player) < low
    amount, kept = cash.claim_daily(casino, player)
    claimed = words.money.DAILY(amount=amount, cash=cash.holdings(casino, player))
    aside = None if money.has_wallet_soon(casino) else words.money.CASH_ASIDE()
    template = words.money.STREAK if kept.days > 1 else words.money.FIRST_DAY
    tomorrow = cash.daily_amount(casino, streaks.days_tomorrow(casino, player))
    streak = template(count=kept.days, next=tomorrow)
    forgiven = words.puzzle_results.FORGIVEN() if kept.forgiven else None
    may_start = _may_start(call)
    back_in = words.funds.BACK_IN(low=low) if was_broke and may_start else None
    text = words.general.WORDS(
        words=[claimed, aside, forgiven, streak, back_in, *hooks.notes_on_daily.all(call)]
    )
    return Reply(text, offers=(words.offers.PLAY,) if may_start else ())


def _may_start(call: Call) -> bool:
    """Whether `blackjack` would deal the sender a hand for the cash that they have just had."""
    casino, table = call.casino, call.table_if_any
    if play_channels.pointer(casino, call.where.channel):
        return False
    has_game = table.mode.uses_cash if table and table.open else casino.has_wallet
    can_deal = casino.settings.solo or (table and table.open)
    return bool(has_game and can_deal and not casino.seated_at(call.player_id))


@GROUP.command(
    "give",
    "Give some of your cash to another player",
    Arg("player", "Who gets it", ArgKind.PERSON, required=True),
    Arg("amount", "How much", required=True),
    heard=_with_cash_tables,
    why_unheard=words.money.NO_CASH_HERE(),
    pays=True,
    synonyms="pay, send, gift, transfer",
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
    gave = words.money.GAVE(who=taker.name, amount=amount, cash=cash.holdings(casino, giver))
    if call.where.channel and call.hidden:
        gift = cash.named(casino, amount)
        return Reply(gave, aloud=words.money.GIVES(giver=giver.name, who=taker.name, cash=gift))
    table = call.table_if_any  # At a table that is theirs alone, the giver is answered in private.
    if call.where.channel is None or (table and not table.open_to_others):
        notices.leave_gift(casino, taker, giver, amount)
    return Reply(gave)


def read_spare(call: Call, text: str) -> int:
    """Read an amount of cash to pass on, where `all` means all that the sender may pass on.

    If that is nothing, `all` is read as more, so that `check_spare` refuses it with the reason.
    """
    casino, holder = call.casino, call.cash_holder()
    if money_named(text) == "chips":
        raise Refusal(words.money_change.ONLY_CASH_MOVES(money=figures.unit_name(casino.cash_unit)))
    return read_cash(text, cash.spare(casino, holder) or cash.cash_of(casino, holder) or CHIP)
