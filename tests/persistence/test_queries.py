"""Every query gives the same answers on both stores, and reads no more than it must."""

import contextlib
import inspect
import sqlite3
from datetime import date

import msgspec
import pytest

from bot.api.ownership import Ownership, Shards
from bot.api.plan import Plan
from bot.casino.state.directory import Directory
from bot.persistence.queries import boards, puzzles, seasons, tournaments
from bot.persistence.queries.realms import Among
from tests.rigs import postgres
from tests.rigs.house import RESET, SIDE, House, identity, table
from tests.rigs.puzzle import solve
from tests.rigs.stores import run_sql, select
from tests.rigs.tournaments import begin, win_by_default

pytestmark = pytest.mark.usefixtures("one_puzzle", "two_decisions")

DAY = 24 * 3600
PLAN = Plan(
    (table(), table("side", [SIDE], rules="challenge")),
    {"money": "wallet", "season_prizes": "500 200", "tournament_prizes": "300"},
)
HISTORY = (
    "boss: admin shop add Lucky 50 1d, ann: buy 1, "
    "ann: bet 10, ann: stand, ann: bet 20, ann: hit, ann: leave, "
    "zoë: bet 10, zoë: stand, zoë: bet 15, zoë: stand, zoë: leave, "
    "o'?%s: bet 10, o'?%s: hit, o'?%s: bet 20, o'?%s: stand, o'?%s: leave, "
    "cheat: bet 10, cheat: stand, cheat: leave, boss: admin disqualify cheat"
)


@pytest.fixture
def two_decisions(monkeypatch):
    monkeypatch.setattr(seasons, "DECISIONS", 2)


@contextlib.asynccontextmanager
async def played(address):
    """Two seasons, with a tournament, a puzzle, a title and someone who is disqualified."""
    house = await House(address, PLAN, "TS " * 400).start()
    try:
        await house.play(f"ann: bet 10, ann: hit, ann: leave, {RESET}, {HISTORY}")
        await begin(house, ["ann", "zoë"])
        await win_by_default(house, "zoë")
        await solve(house, "ann", "++-++")
        await solve(house, "zoë", "+++++")
        await house.play("ann: bet 10")
        await house.stop()
        run_sql(address, "UPDATE players SET best_run = 20 + id")
        run_sql(address, "INSERT INTO memos VALUES ('note', 'kept', '')")
        yield await house.start()
    finally:
        await house.stop()


async def answers(house):
    """Ask the store everything about the first casino. The answers' text shows their types."""
    store, coach = house.service.resources.store, house.service.resources.coach
    casino, now = house.directory.realms["irc:home"], house.clock.now()
    number, season, ranking = casino.id, casino.season.id, casino.ranking
    members = msgspec.structs.replace(ranking, guests=False, min_rounds=2)
    ann = await store.players.find(casino, identity("ann"))
    [(day,)] = select(house.path, "SELECT DISTINCT day FROM puzzle_results")
    today = puzzles.PuzzleDay(number, True, (), date.fromisoformat(day))
    everyone = seasons.Everyone(number, season, ranking)
    among = Among(Ownership(), ["irc:home"], [7])
    asked = [
        (store.players.named, casino, "ZOË"),
        (store.players.named, casino, "o'?%s"),
        (store.players.named_roughly, casino, "zoe"),
        (store.players.numbered, casino, ann.id),
        (store.players.load, casino, [identity("cheat"), identity("nobody")]),
        (store.players.casinos_of, identity("ann")),
        (store.players.person, number, ann.id),
        (store.history.recent_rounds, number, ann.id, 3),
        (store.history.rounds_at, number, 1, 2),
        (store.history.scores, number, ann.id, season, 5),
        (store.history.habits, number, ann.id, season),
        (store.history.retired_shoe, 1, None),
        (store.history.retired_shoe, 1, 1),
        (store.history.admin_acts, number, 3),
        (store.seasons.recent, number),
        (store.seasons.with_id, number, season - 1),
        (store.seasons.with_number, number, 1),
        (store.tournaments.finishers, number, 1, 5),
        (store.prizes.winners, number, "tournament", 1),
        (store.puzzles.outcomes, today),
        (store.puzzles.best, today, 5),
        (store.shop.due, number, now + 2 * DAY + 0.5, [99], 5),
        (store.shop.next_due, number, now + 0.5),
        (store.realms.casino_of, "irc:home"),
        (store.realms.due, among, now + DAY, 5),
        (store.realms.next_due, among, now),
        (store.realms.with_other_settings, among, 0, 5),
        (store.casinos.with_table, 1),
        (store.casinos.memo, "note"),
    ]
    for board in (
        boards.ChallengeBoard(number, ranking),
        boards.CashBoard(number, members),
        seasons.SeasonBoard(number, season, ranking),
        seasons.SeasonBoard(number, season, members),
        await store.seasons.skill_board(everyone, season, coach.strategy),
        tournaments.LeagueBoard(number, season),
        today,
        puzzles.PuzzleSeason(number, False, (99,), season),
    ):
        assert len(await store.boards.top(board, 2)) == 2, board
        asked += [(store.boards.top, board, 10), (store.boards.down_to, board, 2)]
        about_ann = store.boards.rank_of, store.boards.gap, store.boards.rows_above
        asked += [(query, board, ann.id) for query in about_ann]
    found = [(query.__name__, written(await query(*values))) for query, *values in asked]
    [read] = await store.casinos.read(house.directory, [number])
    return [*found, ("read", written([read.rest, read.memos, [t.seats for t in read.tables]]))]


def written(answer):
    return repr(sorted(answer.items(), key=repr) if isinstance(answer, dict) else answer)


def note_calls(store, monkeypatch):
    """Return the names of the store's queries, from which each is taken when it is called."""
    unasked = set()

    def noting(name, query):
        async def noted(*values, **named):
            unasked.discard(name)
            return await query(*values, **named)

        return noted

    for group in map(type, vars(store).values()):
        if group.__module__.startswith("bot.persistence.queries."):
            for name, query in inspect.getmembers(group, inspect.iscoroutinefunction):
                if not name.startswith("_"):
                    unasked.add(query.__qualname__)
                    monkeypatch.setattr(group, name, noting(query.__qualname__, query))
    return unasked


def note_sql(house, monkeypatch):
    database, sent = house.service.resources.store._db, []
    query = database.query

    async def noted(sql, *values):
        sent.append((sql, values))
        return await query(sql, *values)

    monkeypatch.setattr(database, "query", noted)
    return sent


async def whole_database_answers(house):
    store = house.service.resources.store
    directory = Directory(house.directory.runtime)
    await store.casinos.load_realm(directory, "irc:home")
    return [
        list(directory.casinos),
        await store.casinos.memos(),
        await store.realms.in_use(Ownership()),
        await store.realms.shared(),
        await store.realms.networks(),
        await store.realms.with_tables("irc:home", Shards((0,), 1)),
    ]


async def test_both_stores_answer_alike(tmp_path, postgres_url, monkeypatch):
    async with played(tmp_path / "a.db") as on_file, played(postgres_url) as on_server:
        unasked = note_calls(on_file.service.resources.store, monkeypatch)
        assert await answers(on_server) == await answers(on_file)
        assert await whole_database_answers(on_server) == await whole_database_answers(on_file)
        assert unasked == set(), "ask these in `answers`"


NEIGHBOURS = 3000


def add_neighbours(url):
    """Give many other casinos copies of the first one's rows, all of them newer than its own."""
    moved = {
        "casino": "casino + n",
        "table_id": "table_id + 100 * n",
        "realm": "realm || n",
        "key": "key || n",
    }
    new_ids = {"casinos": "id + n", "tables": "id + 100 * n"}
    new_ids |= dict.fromkeys(("rounds", "admin_acts"), "id + 1000 * n")
    for name, columns in postgres.sql(
        url,
        "SELECT table_name::text, array_agg(column_name::text ORDER BY ordinal_position)"
        " FROM information_schema.columns WHERE table_schema = 'public' AND table_name != 'ledger'"
        " GROUP BY 1",
    ):
        if name in new_ids or {"casino", "table_id"} & set(columns):
            changed = moved | {"id": new_ids.get(name, "id"), "round": "round + 1000 * n"}
            changed |= dict.fromkeys(("state", "record"), "'{}'")
            values = ", ".join(changed.get(column, column) for column in columns)
            others = f"generate_series(1000, {999 + NEIGHBOURS}) n"
            run_sql(url, f"INSERT INTO {name} SELECT {values} FROM {name}, {others}")
    run_sql(url, "ANALYZE")


def rows_read(plan):
    own = plan["Actual Rows"] + plan.get("Rows Removed by Filter", 0)
    own *= plan["Actual Loops"] * ("Relation Name" in plan)
    return own + sum(map(rows_read, plan.get("Plans", ())))


async def test_on_postgres_no_query_reads_through_other_casinos(postgres_url, monkeypatch):
    async with played(postgres_url) as house:
        add_neighbours(postgres_url)
        sent = note_sql(house, monkeypatch)
        await answers(house)
        query, wasteful = house.service.resources.store._db.query, []
        for sql, values in list(sent):
            [([explained],)] = await query(f"EXPLAIN (ANALYZE, FORMAT JSON) {sql}", *values)
            if (read := rows_read(explained["Plan"])) > NEIGHBOURS / 10:
                wasteful.append(f"{read} rows: {sql}")
        assert len(sent) > 70 and not wasteful, "\n".join(wasteful)


async def test_an_empty_board_of_skill_costs_nothing_for_last_seasons_players(
    tmp_path, monkeypatch
):
    async def steps_taken(house):
        sent, steps = note_sql(house, monkeypatch), []
        assert "Nobody is ranked yet" in await house.ask("ann", "top skill")
        with contextlib.closing(sqlite3.connect(house.path)) as db:
            db.execute("SELECT * FROM players LIMIT 0")  # It first has to read the schema.
            db.set_progress_handler(lambda: steps.append(1), 1)
            for sql, values in sent:
                db.execute(sql, values).fetchall()
        return len(steps)

    house = await House(tmp_path / "a.db", cards="TS " * 8).start()
    try:
        await house.play(f"ann: bet 10, ann: stand, ann: leave, {RESET}")
        alone = await steps_taken(house)
        run_sql(
            house.path,
            """CREATE TEMP TABLE numbers AS WITH RECURSIVE c (n) AS (
                SELECT 100 UNION ALL SELECT n + 1 FROM c WHERE n < 2000) SELECT n FROM c;
            INSERT INTO players (casino, id, name, folded_name, guest, state)
                SELECT 1, n, n, n, 0, '{}' FROM numbers;
            INSERT INTO decisions SELECT casino, n, ruleset, kind, points, up, offered, move,
                times, season, season_times, season_unaided FROM decisions, numbers""",
        )
        assert 0 < await steps_taken(house) < 1.5 * alone
    finally:
        await house.stop()
