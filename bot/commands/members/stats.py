"""The `stats` and `history` commands."""

from copy import deepcopy
from dataclasses import dataclass

from bot.api.commands import Arg, ArgKind
from bot.api.phrase import Phrase
from bot.api.replies import Field, Fields, Item, Items, Part, Plot, Reply, Sheet
from bot.api.units import CHALLENGE_CHIPS, CHIPS, TOURNAMENT_CHIPS, Unit
from bot.casino import streaks
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.casino.stored.history import RoundRecord
from bot.casino.stored.players import Stats, Takings
from bot.casino.stored.settings import FUNDING
from bot.coach.questions import Strategy
from bot.commands.call import Call
from bot.commands.declaring import Answer, CommandGroup, always
from bot.engine.moves import spot
from bot.render import figures, sheets, words
from bot.render.cards import dealer_total, hand_total
from bot.settings.fields import build_rules

GROUP = CommandGroup("coach", under="stats", heard=always)
_ROUNDS_SHOWN = 5
_ROUNDS_PLOTTED = 500


@dataclass
class Skill:
    decisions: int = 0
    best: int = 0
    cost: float = 0
    """In bets, since the decisions may have been made with different kinds of money."""

    def add(self, times: int, cost: float) -> None:
        self.decisions += times
        self.best += 0 if cost else times
        self.cost += times * cost


@GROUP.command(
    "stats",
    "Results for the season and all time, with skill apart from luck",
    Arg("player", "Someone else", ArgKind.PERSON),
    synonyms="statistics, profile",
)
def stats(call: Call) -> Answer:
    casino, store = call.casino, call.store
    player = call.known("player") if "player" in call.args else call.player
    days = streaks.days(casino, player)
    streak = (words.puzzle_results.STREAK(count=days),) if days else ()
    if player is None or not player.stats.rounds:
        who = player.name if call.target and player else call.who.name
        raise Refusal(words.general.WORDS(words=[words.insight.NO_STATS(who=who), *streak]))
    season = casino.season.id
    ever, lately = deepcopy(player.stats), deepcopy(casino.standing(player).stats)

    async def answer() -> Reply:
        skill_ever, skill_lately = Skill(), Skill()
        for rules, habits in (await store.history.habits(casino.id, player.id, season)).items():
            strategy = await call.resources.coach.strategy(rules)
            for habit in habits:
                cost = strategy.cost(habit.spot, habit.offered, habit.move)
                skill_ever.add(habit.times, cost)
                skill_lately.add(habit.season_times, cost)
        if lately.rounds == ever.rounds:
            periods = [_period(casino, words.insight.BOTH_PERIODS(), ever, skill_ever)]
        else:
            periods = [_period(casino, words.insight.THIS_SEASON(), lately, skill_lately)]
            periods.append(_period(casino, words.insight.ALL_TIME(), ever, skill_ever))
        scores = await store.history.scores(casino.id, player.id, season, _ROUNDS_PLOTTED)
        start = [0] if len(scores) < _ROUNDS_PLOTTED else []
        plot = Plot((*start, *scores)) if len(scores) > 1 else None
        title = words.insight.STATS(who=player.name or call.who.name)
        share = f"stats #{player.id}" if call.target else "stats"
        return sheets.reply(Sheet(title, tuple(periods), notes=streak, share=share), plot=plot)

    return answer()


def _period(casino: Casino, period: Phrase, stats: Stats, skill: Skill) -> Part:
    if not stats.hands:
        return words.insight.NO_HANDS(period=period)
    hands = stats.hands
    outcomes = words.insight.OUTCOMES(
        wins=stats.wins / hands, pushes=stats.pushes / hands, losses=stats.losses / hands
    )
    funding, amount = FUNDING[casino.money], words.units.PLAIN
    takings = stats.takings.get(funding, Takings())
    fields = [
        Field(words.insight.NET(), _net(casino, funding, takings)),
        Field(words.insight.HANDS(), words.insight.NUMBER(number=hands), outcomes),
        Field(words.insight.AVERAGE_WIN(), amount(amount=takings.won // max(1, takings.wins))),
        Field(words.insight.AVERAGE_LOSS(), amount(amount=takings.lost // max(1, takings.losses))),
        Field(words.insight.STREAK(), words.insight.NUMBER(number=stats.best_streak)),
        Field(
            words.insight.NATURALS(),
            words.insight.AND_DEALERS(own=stats.naturals, dealer=stats.dealer_naturals),
        ),
        Field(
            words.insight.SESSIONS(),
            words.insight.UP_AND_DOWN(up=stats.sessions_up, down=stats.sessions_down),
        ),
    ]
    if skill.decisions:
        best = words.insight.SHARE_BEST(share=skill.best / skill.decisions)
        cost = words.insight.DECISIONS(count=skill.decisions, bets=skill.cost)
        fields.append(Field(words.insight.SKILL(), best, cost))
    return Fields((*fields, *_elsewhere(casino, stats)), period)


def _net(casino: Casino, funding: str, takings: Takings) -> Phrase:
    return figures.amount(_unit(casino, funding), takings.net, signed=True)


def _elsewhere(casino: Casino, stats: Stats) -> list[Field]:
    """The results at tables that are not played for the casino's money, each by itself."""
    return [
        Field(label(), _net(casino, funding, stats.takings[funding]))
        for funding, label in words.money.NET_AT.items()
        if funding in stats.takings and funding != FUNDING[casino.money]
    ]


def _unit(casino: Casino, funding: str) -> Unit:
    others = {"bank": CHIPS, "challenge": CHALLENGE_CHIPS, "tournament": TOURNAMENT_CHIPS}
    return others.get(funding, casino.cash_unit)


@GROUP.command(
    "history",
    "Your last rounds, and what the best play was",
    ready=lambda call: call.player and call.player.stats.rounds,
)
async def past_rounds(call: Call) -> Reply:
    rounds = await call.store.history.recent_rounds(call.casino.id, call.player_id, _ROUNDS_SHOWN)
    rows = []
    for record, player in rounds:
        strategy = await call.resources.coach.strategy(build_rules(record.settings))
        rows.append(_past_round(call.casino, record, player, strategy))
    if not rows:
        raise Refusal(words.insight.NO_HISTORY())
    sheet = Sheet(words.insight.HISTORY(), (Items(tuple(rows)),), share="history")
    return sheets.reply(sheet, secret=True)


def _past_round(casino: Casino, record: RoundRecord, player: int, strategy: Strategy) -> Item:
    boxes = [box for box in reversed(record.boxes) if record.players[box.seat] == player]
    decisions = [d for d in record.decisions if record.players[d.seat] == player and d.graded]
    mistakes = []
    for made in decisions:
        where = spot(made.cards, record.up, made.offered)
        if strategy.cost(where, made.offered, made.move):
            template = (
                words.insight.INSURANCE_MISTAKE
                if where.kind == "insurance"
                else words.insight.MISTAKE
            )
            chosen, best = figures.move(made.move), figures.move(strategy.best(where, made.offered))
            mistakes.append(template(total=hand_total(made.cards), move=chosen, best=best))
    review = mistakes or ([words.insight.WELL_PLAYED()] if decisions else [])
    net = sum(box.net for box in boxes)
    held = [hand.cards for box in boxes for hand in box.hands]
    hands = [words.insight.PAST_HAND(cards=cards, total=hand_total(cards)) for cards in held]
    gain, dealer = words.insight.GAIN(amount=net), dealer_total(record.dealer)
    if (unit := _unit(casino, record.funding)) != casino.unit:
        gain = figures.amount(unit, net, signed=True)
    summary = words.insight.PAST_ROUND(net=gain, hands=hands, up=[record.up], dealer=dealer)
    detail = words.general.WORDS(words=[words.insight.ROUND_NUMBER(number=record.number), *review])
    return Item(summary, detail, (net > 0) - (net < 0))
