from msgspec.structs import replace

from bot.api.commands import Arg
from bot.api.replies import Reply
from bot.casino import betting, dealer, seating
from bot.casino.refusal import Refusal
from bot.casino.table import Table, Visitor
from bot.commands import seat
from bot.commands.call import Call, whole_number
from bot.commands.declaring import Group, is_asked
from bot.engine.money import decimal, parse_money
from bot.engine.moves import Move
from bot.render.words import general
from bot.render.words import play as say
from bot.render.words import seats as say_seats

GROUP = Group("play", about_table=True, awaited=is_asked)


def _between_rounds(table: Table, visitor: Visitor) -> bool:
    return table.round is None


def _yet_to_bet(table: Table, visitor: Visitor) -> bool:
    return table.round is None and visitor in table.yet_to_bet()


@GROUP.command(
    "bet",
    "Bet on the next round, taking a seat if you need one",
    Arg(
        "amount",
        "10, 1.5k, half, 50%, min, max or all; none repeats the last",
        suggested=True,
        any_length=True,
    ),
    Arg("seat", "Just this seat, if you have several", any_length=True),
    aliases="b bj blackjack",
    awaited=_yet_to_bet,
    tells_place=True,
)
def bet(call: Call) -> Reply:
    table = call.table
    if _is_zero(call.args.get("amount", "")):
        return seat.leave(replace(call, args={k: v for k, v in call.args.items() if k == "seat"}))
    if call.seen is not None and call.seen < table.dealt_at:
        raise Refusal(say.OLD_BET_BUTTON())
    if table.season_ending:
        raise Refusal(say.SEASON_ENDING())
    text = call.args.get("amount")
    if text is None:
        text = decimal(call.player.last_bet) if call.player else ""
    if "seat" in call.args and whole_number(call.args["seat"]) is None:
        raise betting.limits(table.rules)
    betting.require_amount(table.rules, text)
    number = seat.read_seat(table, call.args.get("seat"))
    player = call.enrol()
    seating.require_welcome(table, player)
    if mine := table.seats_of(player.id):
        if number and number not in mine:
            raise Refusal(say_seats.NOT_YOUR_SEAT(seats=mine))
        visitor = seating.admit(table, player, call.who, call.channel)
        betting.place(table, visitor, text, [number] if number else mine)
        return Reply()
    seated, next_steps = seat.take_seat(call, number)
    if mine := table.seats_of(player.id):
        try:
            betting.place(table, table.visitors[player.id], text, mine)
        except Refusal as short:
            both = general.WORDS(words=[seated, short.text])
            return Reply(both, ok=False, offers=short.offers + next_steps)
    return Reply(seated, offers=next_steps)


def _is_zero(text: str) -> bool:
    try:
        return parse_money(text) == 0
    except ValueError:
        return False


@GROUP.command(
    "deal", "Start a first round without waiting for more players", awaited=_between_rounds
)
def deal(call: Call) -> Reply:
    table = call.table
    visitor = seating.require_seat(table, call.player)
    if table.round:
        raise Refusal(say.ROUND_UNDER_WAY())
    if table.season_ending:
        raise Refusal(say.SEASON_ENDING())
    if not table.stakes()[visitor.player]:
        raise Refusal(say.BET_FIRST())
    table.idle = False
    table.touch()
    awaited = [table.label(other.player) for other in table.yet_to_bet()]
    return Reply(say.DEAL_WAITS(who=awaited) if awaited else None)


def _move(call: Call, move: Move) -> Reply:
    dealer.move(call.table, seating.require_seat(call.table, call.player), move, call.seen)
    return Reply()


@GROUP.command("hit", "Take a card", aliases="h")
def hit(call: Call) -> Reply:
    return _move(call, Move.HIT)


@GROUP.command("stand", "Take no more cards", aliases="s stay stick")
def stand(call: Call) -> Reply:
    return _move(call, Move.STAND)


@GROUP.command("double", "Double the bet and take exactly one card", aliases="dd d")
def double(call: Call) -> Reply:
    return _move(call, Move.DOUBLE)


@GROUP.command("split", "Play a pair as two hands, for a second bet", aliases="sp")
def split(call: Call) -> Reply:
    return _move(call, Move.SPLIT)


@GROUP.command(
    "insurance",
    "Against an ace, stake half your bet at 2:1 that the dealer has blackjack",
    Arg("answer", "Take it or not; yes if left out", choices=("yes", "no")),
    aliases="insure decline=no",
)
def insurance(call: Call) -> Reply:
    return _move(call, Move.DECLINE if call.args.get("answer") == "no" else Move.INSURE)


@GROUP.command("surrender", "Give up your first two cards and half the bet")
def surrender(call: Call) -> Reply:
    return _move(call, Move.SURRENDER)


@GROUP.command("redeal", "Pay half the bet for two new cards, once a round")
def redeal(call: Call) -> Reply:
    return _move(call, Move.REDEAL)
