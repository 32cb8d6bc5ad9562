"""Looking back: statistics, past rounds and past seasons."""

from collections.abc import Awaitable
from copy import copy
from dataclasses import dataclass

from bot.api.commands import Arg, ArgKind
from bot.api.phrase import Phrase
from bot.api.replies import Plot, Reply
from bot.casino import seasons
from bot.casino.players import Stats
from bot.casino.records import RoundRecord
from bot.casino.refusal import Refusal
from bot.coach.questions import Strategy
from bot.commands import standings
from bot.commands.call import Call, whole_number
from bot.commands.declaring import Group
from bot.engine.moves import spot
from bot.engine.rules import build_rules
from bot.persistence import boards, history
from bot.render import figures
from bot.render.cards import dealer_total, hand_total
from bot.render.words import general
from bot.render.words import insight as say
from bot.render.words import seasons as say_seasons

GROUP = Group("insight")
_ROUNDS_SHOWN = 5
_ROUNDS_PLOTTED = 500


@dataclass
class Skill:
    decisions: int = 0
    best: int = 0
    cost: float = 0

    def add(self, times: int, bets: int, cost: float) -> None:
        self.decisions += times
        self.best += 0 if cost else times
        self.cost += bets * cost


@GROUP.command(
    "stats",
    "Results for the season and all time, with skill apart from luck",
    Arg("player", "Someone else", ArgKind.PERSON),
)
def stats(call: Call) -> Awaitable[Reply]:
    casino, db = call.casino, call.resources.db
    player = call.known("player") if "player" in call.args else call.player
    if player is None or not player.stats.rounds:
        raise Refusal(say.NO_STATS(who=player.name if call.target and player else call.who.name))
    name, season = player.name or call.who.name, casino.season.id
    ever, lately = copy(player.stats), copy(casino.roster.standing(player).stats)

    async def answer() -> Reply:
        skill_ever, skill_lately = Skill(), Skill()
        for rules, habits in (await history.habits(db, casino.id, player.id, season)).items():
            strategy = await call.resources.coach.strategy(rules)
            for habit in habits:
                cost = strategy.cost(habit.spot, habit.offered, habit.move)
                skill_ever.add(habit.times, habit.bets, cost)
                skill_lately.add(habit.season_times, habit.season_bets, cost)
        periods = [
            _period(say.THIS_SEASON, lately, skill_lately),
            _period(say.ALL_TIME, ever, skill_ever),
        ]
        if lately.rounds == ever.rounds:
            periods = [_period(say.BOTH_PERIODS, ever, skill_ever)]
        scores = await history.scores(db, casino.id, player.id, season, _ROUNDS_PLOTTED)
        plot = Plot(tuple(scores)) if len(scores) > 1 else None
        return Reply(say.STATS(who=name, periods=periods), picture=plot)

    return answer()


def _period(period: str, stats: Stats, skill: Skill) -> Phrase:
    if not stats.hands:
        return say.NO_HANDS(period=period)
    graded = None
    if skill.decisions:
        decisions = figures.counted(skill.decisions, "decision")
        share = skill.best / skill.decisions
        graded = say.SKILL(best=share, decisions=decisions, cost=round(skill.cost))
    return say.PERIOD(
        period=period,
        hands=figures.counted(stats.hands, "hand"),
        wins=stats.wins / stats.hands,
        pushes=stats.pushes / stats.hands,
        losses=stats.losses / stats.hands,
        net=stats.net,
        won=stats.won // max(1, stats.wins),
        lost=stats.lost // max(1, stats.losses),
        streak=stats.best_streak,
        naturals=stats.naturals,
        dealer_naturals=stats.dealer_naturals,
        up=stats.sessions_up,
        down=stats.sessions_down,
        skill=graded,
    )


@GROUP.command("history", "Your last rounds, and what the best play was")
async def past_rounds(call: Call) -> Reply:
    db, coach, rows = call.resources.db, call.resources.coach, []
    if call.player:
        for record, player in await history.recent_rounds(
            db, call.casino.id, call.player.id, _ROUNDS_SHOWN
        ):
            strategy = await coach.strategy(build_rules(record.settings))
            rows.append(_past_round(record, player, strategy))
    if not rows:
        raise Refusal(say.NO_HISTORY())
    return Reply(general.LINES(lines=rows), secret=True)


def _past_round(record: RoundRecord, player: int, strategy: Strategy) -> Phrase:
    boxes = [box for box in reversed(record.boxes) if record.players[box.seat] == player]
    decisions = [d for d in record.decisions if record.players[d.seat] == player and d.graded]
    mistakes = []
    for made in decisions:
        where = spot(made.cards, record.up, made.offered)
        if strategy.cost(where, made.offered, made.move):
            template = say.INSURANCE_MISTAKE if where.kind == "insurance" else say.MISTAKE
            best = strategy.best(where, made.offered)
            mistakes.append(template(total=hand_total(made.cards), move=made.move, best=best))
    review = say.MISTAKES(mistakes=mistakes) if mistakes else say.WELL_PLAYED()
    return say.PAST_ROUND(
        number=record.number,
        hands=[
            say.PAST_HAND(cards=hand.cards, total=hand_total(hand.cards))
            for box in boxes
            for hand in box.hands
        ],
        up=[record.up],
        dealer=dealer_total(record.dealer),
        net=sum(box.net for box in boxes),
        review=review if decisions else None,
    )


@GROUP.command(
    "season",
    "The season's time left and your rank, or a past season",
    Arg("number", "A past season's number, or hall for the hall of fame", suggested=True),
    tells_place=True,
)
async def season(call: Call) -> Reply:
    casino, db = call.casino, call.resources.db
    asked = call.args.get("number", str(casino.season.number)).lower()
    number = whole_number(asked)
    if asked in ("hall", "fame", "hall of fame"):
        return Reply(await _hall_of_fame(call))
    if number == casino.season.number:
        return Reply(await _this_season(call))
    for past in await boards.past_seasons(db, casino.id, number=number or 0):
        since, until = _date(call, past.season.started), _date(call, past.ended)
        title = say_seasons.PAST(season=number, since=since, until=until)
        board = boards.past_board(casino.id, past)
        return Reply(await standings.top_ten(db, board, title, call.player))
    raise Refusal(say_seasons.NO_SUCH_SEASON(season=casino.season.number))


async def _this_season(call: Call) -> Phrase:
    casino, player = call.casino, call.player
    current, settings, end = casino.season, casino.settings, seasons.scheduled_end(casino)
    if casino.ending:
        ends = say_seasons.ENDING()
    elif end is None:
        ends = say_seasons.ENDS_BY_ADMIN()
    else:
        left = figures.duration(end - casino.floor.clock.now())
        ends = say_seasons.ENDS_IN(left=left, zone=settings.time_zone)
    board = boards.season_board(casino.id, current.id, settings.ranking, live=True)
    if player and (found := await boards.place_of(call.resources.db, board, player.id)):
        place = say_seasons.PLACE(rank=figures.ordinal(found[0]), score=found[1])
    elif call.who.guest and not settings.rank_guests:
        place = say_seasons.NO_PLACE_FOR_GUESTS()
    else:
        place = say_seasons.NO_PLACE(rounds=figures.counted(settings.min_rounds, "round"))
    since = _date(call, current.started)
    return say_seasons.CURRENT(season=current.number, since=since, ends=ends, place=place)


async def _hall_of_fame(call: Call) -> Phrase:
    db, casino, rows = call.resources.db, call.casino.id, []
    for past in await boards.past_seasons(db, casino):
        winners = [
            say_seasons.HALL_WINNER(who=place.name or figures.NAMELESS, score=place.value)
            for place in await boards.leaders(db, boards.past_board(casino, past), 5)
            if place.rank == 1
        ]
        rows.append(
            say_seasons.HALL_ROW(
                season=past.season.number,
                until=_date(call, past.ended),
                winners=winners or [say_seasons.NOBODY()],
            )
        )
    return say_seasons.HALL(rows=rows) if rows else say_seasons.EMPTY_HALL()


def _date(call: Call, at: float) -> str:
    return call.casino.local_time(at).date().isoformat()
