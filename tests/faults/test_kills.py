import itertools
import json
import os
import random
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from bot.persistence.audit import audit
from bot.persistence.records import decode_round
from bot.persistence.snapshot import reading
from tests.faults.kills import Ordeal
from tests.rigs.stores import stored_tables, wait_until_unused

ROOT = Path(__file__).parents[2]
KILLS = int(os.environ.get("HOLECARD_KILLS", "4"))


async def test_neither_kill_9_nor_sigterm_loses_or_repeats_anything(irc_server, tmp_path, address):
    async with Ordeal.set_up(irc_server(), tmp_path, seed=1, address=address) as ordeal:
        for _ in range(3):
            await ordeal.kill()
        await ordeal.terminate()
        ordeal.check_history()
    assert ordeal.tally["results seen"] >= 5


def test_kill_9_undoes_no_answered_move_under_either_money_or_a_change_of_it(address):
    path, moves, results = address, defaultdict(list), {}
    for seed in itertools.count():
        command = [sys.executable, "-m", "tests.faults.busy_casino", str(path), str(seed)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=ROOT) as program:
            lines = [program.stdout.readline() for _ in range(random.Random(seed).randint(50, 200))]
            program.kill()
            lines += [line for line in program.stdout if line.endswith("\n")]
        wait_until_unused(path)
        for table, number, player, move, result in map(json.loads, lines):
            moves[table, number, player].append(move)
            if result:
                results[table, result[0], player] = result[1]
        assert audit(path).problems == []
        stored_moves, stored_results = stored(path)
        assert results.items() <= stored_results.items()
        for key, answered in moves.items():
            rest = iter(stored_moves[key])  # a move may have been saved and never answered
            assert all(move in rest for move in answered), key
        if seed + 1 >= KILLS and {"bank", "cash"} <= set(season_fundings(path)[:-1]):
            break
        assert seed < KILLS + 20, "the money should have changed by now"
    assert len({table for table, _, _ in results}) >= 5


def season_fundings(path):
    """What the crowd played for in each season, which must never be two things."""
    found = defaultdict(set)
    with reading(path) as db:
        for season, stored in db.rows("SELECT season, record FROM rounds ORDER BY id"):
            if (record := decode_round(stored)).table == 1:
                found[season].add(record.funding)
    assert all(len(fundings) == 1 for fundings in found.values())
    return [fundings.pop() for fundings in found.values()]


def stored(path):
    """Each player's moves and result, by table, round and player."""
    moves, results = defaultdict(list), {}
    with reading(path) as db:
        for (row,) in db.rows("SELECT record FROM rounds ORDER BY id"):
            record = decode_round(row)
            for made in record.decisions:
                moves[record.table, record.number, record.players[made.seat]].append(made.move)
            for box in record.boxes:
                results[record.table, record.number, record.players[box.seat]] = box.net
        for table in stored_tables(db):
            if game := table.round:
                chosen = filter(None, game.steps.choices.values() if game.steps else ())
                for made in (*game.decisions, *chosen):
                    moves[table.id, table.rounds, table.seats[made.seat].player].append(made.move)
    return moves, results
