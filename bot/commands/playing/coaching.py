"""Hints and advice. The coach is told only of cards that a player at the table could see."""

from bot.api.commands import Arg
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.casino.play import dealer, shoes
from bot.casino.refusal import Refusal
from bot.casino.state.table import Table
from bot.coach import counting
from bot.coach.betting import kelly_bet
from bot.coach.questions import Question, full_shoe
from bot.commands.call import Call
from bot.commands.declaring import Answer, CommandGroup, always, is_asked, legal_moves
from bot.engine.cards import DECK, value
from bot.engine.moves import Move
from bot.render import chart as charts
from bot.render import figures, words
from bot.render.cards import VALUE_NAMES

GROUP = CommandGroup(
    "coach", under="coach", prefers_private=True, needs=(lambda call: call.rules.hints,)
)
DEFAULT_SYSTEM = "hi-lo"


def _coached(call: Call) -> Table:
    if not call.table.rules.hints:
        raise Refusal(words.insight.NO_HINTS())
    return call.table


@GROUP.command(
    "hint",
    "The best move for your hand, and what each move is worth",
    awaited=is_asked,
    about_hand=True,
    ready=legal_moves,
)
def hint(call: Call) -> Answer:
    table, visitor = _coached(call), call.seat()
    game, ask = table.round, visitor.ask
    if game is None or ask is None:
        raise Refusal(words.insight.NO_DECISION())
    box = game.boxes[ask.seat]
    cards, up = tuple(box.hands[game.hand_index(ask.seat)].cards), game.up
    moves, unseen = game.legal(ask.seat, table.chips(visitor.player)), shoes.unseen(table)
    points = tuple(map(value, cards))
    question = Question(game.rules, points, value(up), unseen, moves, len(box.hands))
    dealer.note_hint(table, visitor)

    async def answer() -> Reply:
        values = await call.resources.coach.values(question)
        ranked = sorted(moves, key=lambda move: -values[move])
        worth = [_worth(move, round(values[move] * box.bet)) for move in ranked]
        if Move.DECLINE in moves:
            tens = unseen[9] / max(1, sum(unseen))
            best = (
                words.insight.DO_INSURE if ranked[0] is Move.INSURE else words.insight.DO_DECLINE
            )()
            text = words.insight.INSURANCE_HINT(best=best, tens=tens, values=worth)
        else:
            best = figures.move(ranked[0])
            text = words.insight.HINT(cards=cards, up=[up], best=best, bet=box.bet, values=worth)
        return Reply(text, secret=True)

    return answer()


def _worth(move: Move, amount: int) -> Phrase:
    template = words.insight.HINT_GAINS if amount > 0 else words.insight.HINT_COSTS
    return (template if amount else words.insight.HINT_EVEN)(
        move=figures.move(move), amount=abs(amount)
    )


@GROUP.command("chart", "The basic strategy for this table's rules", heard=always)
async def chart(call: Call) -> Reply:
    name = _coached(call).name if call.table_if_any else call.casino.settings.default_rules
    rules = call.rules
    picture = charts.chart(name, rules, await call.resources.coach.strategy(rules))
    return Reply(charts.in_words(picture), secret=True, picture=picture)


@GROUP.command(
    "count",
    "The running and true count",
    Arg("system", "A counting system, which is remembered", suggested=True),
    completions={"system": lambda typed: typed.resources.counts},
)
def count(call: Call) -> Reply:
    table, systems = _coached(call), call.resources.counts
    name = (call.player.count_system if call.player else None) or DEFAULT_SYSTEM
    if "system" in call.args:
        wanted = _letters(call.args["system"])
        name = next((system for system in systems if _letters(system) == wanted), "")
        if not name:
            raise Refusal(words.insight.NO_SUCH_SYSTEM(systems=list(systems)))
        player = call.enrol()
        player.count_system = name
        call.casino.players.save(player)
    if name not in systems:
        name = DEFAULT_SYSTEM
    unseen = shoes.unseen(table)
    found = counting.count(systems[name], table.rules.decks, unseen)
    decks = sum(unseen) / len(DECK)
    text = words.insight.COUNT(system=name, running=found.running, true=found.true, decks=decks)
    return Reply(_with_fresh_shoe_note(table, text), secret=True)


def _with_fresh_shoe_note(table: Table, cards_seen: Phrase) -> Phrase:
    """With a fresh shoe, say that no count carries over. Cards seen matter only in a round."""
    if not table.rules.fresh_shoe:
        return cards_seen
    shown = cards_seen if table.round else None
    return words.general.WORDS(words=[words.insight.FRESH_SHOE(), shown])


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))


@GROUP.command("advice", "What to bet, given the cards left and what you have")
def advice(call: Call) -> Answer:
    table = _coached(call)
    rules, unseen, chips = table.rules, shoes.unseen(table), table.rules.buy_in
    if table.round and table.shoe and table.shoe.is_spent(rules.reshuffle_below):
        unseen = full_shoe(rules.decks)
    if table.seats_of(call.player_id):
        chips = table.chips(call.player_id) + table.staked(call.player_id)

    async def answer() -> Reply:
        edge = await call.resources.coach.edge(rules, unseen)
        bet = kelly_bet(rules, edge, chips)
        if rules.fresh_shoe:
            template = (
                words.insight.HOUSE_ALWAYS_AHEAD if edge >= 0 else words.insight.PLAYER_ALWAYS_AHEAD
            )
        else:
            template = words.insight.HOUSE_AHEAD if edge >= 0 else words.insight.PLAYER_AHEAD
        text = template(edge=abs(edge), funds=figures.amount(table.mode.unit, chips), bet=bet)
        return Reply(text, secret=True)

    return answer()


@GROUP.command("shoe", "The cards seen, by rank, and the odds of the next")
def shoe(call: Call) -> Reply:
    table = _coached(call)
    unseen = shoes.unseen(table)
    total, ranks = max(1, sum(unseen)), []
    for name, of, left in zip(VALUE_NAMES, full_shoe(table.rules.decks), unseen, strict=True):
        ranks.append(
            words.insight.SHOE_RANK(rank=name, seen=max(0, of - left), of=of, odds=left / total)
        )
    return Reply(_with_fresh_shoe_note(table, words.insight.SHOE(count=sum(unseen), ranks=ranks)))
