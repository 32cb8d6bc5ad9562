"""A basic strategy as a grid, and as a few lines that list only what departs from a simple rule."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.api.phrase import Phrase
from bot.api.replies import Chart, ChartRow
from bot.coach.questions import Strategy
from bot.engine.moves import Move, Spot
from bot.engine.rules import Rules
from bot.render import figures
from bot.render.cards import VALUE_NAMES
from bot.render.words import insight

_UPS = (*range(2, 11), 1)
_PLAIN = (Move.HIT, Move.STAND)


def chart(table: str, rules: Rules, strategy: Strategy) -> Chart:
    rows = [("hard", points, points, str(points)) for points in range(5, 20)]
    rows += [("soft", points, points, f"A-{points - 11}") for points in range(13, 21)]
    if rules.max_hands > 1:
        rows += [
            ("pair", card, 12 if card == 1 else 2 * card, "-".join([VALUE_NAMES[card - 1]] * 2))
            for card in _UPS
        ]
    drawn = tuple(
        ChartRow(kind, label, tuple(_cells(rules, strategy, kind, points, total)))
        for kind, points, total, label in rows
    )
    return Chart(insight.CHART_CAPTION(table=table), drawn)


def _cells(
    rules: Rules, strategy: Strategy, kind: str, points: int, total: int
) -> Iterator[tuple[Move, ...]]:
    offered = rules.first_moves(total, pair=kind == "pair")
    for up in _UPS:
        spot = Spot(kind, points, up)
        best = strategy.best(spot, offered)
        yield (best,) if best in (*_PLAIN, Move.SPLIT) else (best, strategy.best(spot, _PLAIN))


def in_words(chart: Chart) -> Phrase:
    rows = []
    for (_, plays), same in groupby(chart.rows, lambda row: (row.kind, _departures(row))):
        labels = [row.label for row in same]
        hands = insight.CHART_RANGE(first=labels[0], last=labels[-1]) if labels[1:] else labels[0]
        if plays:
            rows.append(insight.CHART_ROW(hands=hands, plays=plays))
    return insight.CHART(caption=chart.caption, rows=rows)


def _departures(row: ChartRow) -> list[Phrase]:
    """Where the row departs from the rule of hitting below 17, or below soft 18."""
    cells: list[tuple[Move, ...] | None]
    if row.kind == "pair":
        # A pair that is not split is played as its total, which has a row of its own.
        cells = [cell if cell == (Move.SPLIT,) else None for cell in row.cells]
        usual = None
    else:
        stands = int(row.label[-1]) >= 7 if row.kind == "soft" else int(row.label) >= 17
        usual = Move.STAND if stands else Move.HIT
        cells = [None if cell == (usual,) else cell for cell in row.cells]
    plays = []
    for cell in dict.fromkeys(filter(None, cells)):
        move = figures.move(cell[0])
        if len(cell) > 1 and cell[1] is not usual:
            move = insight.CHART_ELSE(move=move, fallback=figures.move(cell[1]))
        columns = [column for column, other in enumerate(cells) if other == cell]
        template = insight.CHART_ALWAYS if len(columns) == len(_UPS) else insight.CHART_PLAY
        plays.append(template(move=move, ups=_runs(columns)))
    return plays


def _runs(columns: Sequence[int]) -> str:
    """Name the dealer's cards in these columns of the chart.

    >>> _runs([0, 1, 2, 6, 9])
    '2-4/8/A'
    """
    runs = []
    for _, run in groupby(enumerate(columns), lambda pair: pair[1] - pair[0]):
        names = [VALUE_NAMES[_UPS[column] - 1] for _, column in run]
        runs.append(names[0] if len(names) == 1 else f"{names[0]}-{names[-1]}")
    return "/".join(runs)
