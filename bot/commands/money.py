from bot.api.commands import Arg, ArgKind
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.casino import cash, seating
from bot.casino.books import Kind
from bot.casino.casino import Casino
from bot.casino.funding import BANK, GOAL
from bot.casino.players import Player
from bot.casino.refusal import Refusal
from bot.commands import standings
from bot.commands.call import Call, read_cash
from bot.commands.declaring import Group
from bot.engine.money import format_money
from bot.persistence import boards
from bot.render.figures import counted
from bot.render.words import general
from bot.render.words import money as say

GROUP = Group("money")
CASH_COMMANDS = ("daily", "give")


@GROUP.command("chips", "Borrow more chips from the bank", aliases="c")
def chips(call: Call) -> Reply:
    table = call.table
    seating.require_seat(table, call.player)
    if table.funding is not BANK:
        raise Refusal(say.NO_CREDIT())
    return Reply(BANK.buy_chips(table, call.enrol()))


@GROUP.command(
    "balance", "Your chips, your bank balance and your score", aliases="bal bank", tells_place=True
)
def balance(call: Call) -> Reply:
    casino, player = call.casino, call.player
    parts = [_tournament(casino, player) if player else say.NOT_PLAYED()]
    if player and player.run:
        parts.append(
            say.PURSE(
                purse=casino.books.held(Kind.PURSE, player.id),
                staked=_staked(casino, Kind.PURSE_STAKE, player),
                goal=GOAL,
                rounds=counted(player.run.rounds, "round"),
            )
        )
    if casino.has_cash:
        staked = _staked(casino, Kind.CASH_STAKE, player) if player else None
        parts.append(say.CASH(cash=cash.cash_of(casino, player), staked=staked))
    return Reply(general.WORDS(words=parts))


def _tournament(casino: Casino, player: Player) -> Phrase:
    books, table = casino.books, casino.seated_at(player.id)
    bank = books.held(Kind.BANK, player.id)
    if table is None or table.funding is not BANK:
        return say.BANK_ONLY(bank=bank)
    return (say.AT_TABLE_IN_DEBT if bank < 0 else say.AT_TABLE)(
        chips=table.chips(player.id),
        staked=_staked(casino, Kind.STAKE, player),
        bank=abs(bank),
        score=books.score(player.id),
    )


def _staked(casino: Casino, kind: Kind, player: Player) -> Phrase | None:
    staked = casino.books.held(kind, player.id)
    return say.STAKED(staked=staked) if staked else None


@GROUP.command(
    "top",
    "The ten best, as of each player's last cash-out",
    Arg("board", "Another board", choices=("live", "challenge", "cash")),
    aliases="t lb",
    tells_place=True,
)
async def top(call: Call) -> Reply:
    casino, player, which = call.casino, call.player, call.args.get("board", "season")
    ranking, season = casino.settings.ranking, casino.season
    show: standings.Show = standings.as_score
    live = None
    if which == "challenge":
        board, show = boards.challenge_board(casino.id, ranking), lambda n: counted(n, "round")
    elif which == "cash":
        _require_cash(casino)
        board, show = boards.cash_board(casino.id, ranking), format_money
    else:
        board = boards.season_board(casino.id, season.id, ranking, live=which == "live")
    if which == "season" and player and casino.seated_at(player.id):
        live = say.OWN_LIVE(score=casino.books.score(player.id))
    title = say.BOARD_TITLES[which](season=season.number)
    ten = await standings.top_ten(call.resources.db, board, title, player, show, casino.seated_at)
    return Reply(general.LINES(lines=[ten, live]))


@GROUP.command("daily", "Claim today's cash for player-owned tables")
def daily(call: Call) -> Reply:
    _require_cash(call.casino)
    player = call.enrol()
    cash.claim_daily(call.casino, player)
    return Reply(say.DAILY(amount=cash.DAILY_CASH, cash=cash.cash_of(call.casino, player)))


@GROUP.command(
    "give",
    "Give some of your cash to another player",
    Arg("player", "Who gets it", ArgKind.PERSON, required=True),
    Arg("amount", "How much", required=True),
)
def give(call: Call) -> Reply:
    casino = call.casino
    _require_cash(casino)
    taker = call.known("player")
    amount = read_cash(call.args["amount"], cash.cash_of(casino, call.player))
    giver = call.enrol()
    cash.give(casino, giver, taker, amount)
    return Reply(say.GAVE(who=taker.name, amount=amount, cash=cash.cash_of(casino, giver)))


def _require_cash(casino: Casino) -> None:
    if not casino.has_cash:
        raise Refusal(say.NO_CASH_HERE())
