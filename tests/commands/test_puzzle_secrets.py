"""Nothing gives away an answer of the daily puzzle, and nothing gives a second attempt."""

import logging
import re
import sys

import pytest
from msgspec.structs import replace

from bot.api.requests import Where
from bot.coach import puzzles
from bot.commands.registry import COMMANDS
from bot.tools import export
from tests.rigs.house import DISCORD, LOBBY, MAIN, table
from tests.rigs.puzzle import problems, right, solve

BOTH = [table(channels=[MAIN, DISCORD])]
TRIES = [command.name for command in COMMANDS] + [
    *("help puzzle", "top puzzle", "top puzzles", "puzzle recap", "stats bob", "history bob"),
    *("puzzle share", "puzzle hint", "puzzle redeal", "puzzle 2", "admin casino puzzle"),
    *("bet 10", "hint", "shoe", "stand", "solo 10", "hint", "stand", "verify", "puzzle"),
]
WAYS = [(MAIN, {}), (MAIN, {"private": True}), (LOBBY, {}), (DISCORD, {"hidden": True})]


def with_other_answer(problem):
    """The same cards and moves, but the worst move is the best."""
    values = {move: -value for move, value in problem.values.items()}
    return replace(problem, values=values, chart=max(values, key=values.get))


async def all_that_can_be_read(house, answered, caplog, capsys):
    """What ann and an admin get from any command, once bob has played and shared in public."""
    caplog.clear()
    await solve(house, "bob")
    await house.ask("bob", "puzzle share")
    read = []
    for name in ("ann", "boss"):
        for at, how in WAYS:
            reply = await house.send(name, "puzzle", at, **how)
            await solve(house, name, "+" * (answered - reply.puzzle.marks.index(None)), at, **how)
            for said in TRIES:
                if said not in ("admin close", "admin pause"):
                    read.append(repr(await house.send(name, said, at, **how)))
    for command in COMMANDS:
        typed = house.service.parse(command.name)
        read += [
            house.service.suggest(Where("irc:home", MAIN), typed, a.name) for a in command.args
        ]
    for what in export.COLUMNS:
        export.export(house.path, what, "json", sys.stdout)
    logged = [record.getMessage() for record in caplog.records if record.name.startswith("bot")]
    read += [dict(house.said), dict(house.letters), logged, capsys.readouterr().out]
    return [re.sub(r"\b[A-Z0-9]{10}\b", "a link code", str(each)) for each in read]


@pytest.mark.parametrize("answered", [0, 4])
async def test_all_that_a_member_can_read_is_the_same_whatever_the_answers_are(
    open_house, shared_coach, monkeypatch, caplog, capsys, answered
):
    """Two casinos differ only in the answers to the questions that ann has yet to answer."""
    caplog.set_level(logging.DEBUG, "bot")
    make, worlds, marked = puzzles.make, [], []
    for change in (lambda problem: problem, with_other_answer):

        async def rigged(coach, rules, seed, number, change=change):
            made = await make(shared_coach, rules, b"the same cards")
            return (*made[:answered], *map(change, made[answered:]))

        monkeypatch.setattr(puzzles, "make", rigged)
        house = await open_house(tables=BOTH, casino={"money": "wallet"})
        worlds.append(await all_that_can_be_read(house, answered, caplog, capsys))
        marked.append(await house.ask("ann", "puzzle stand"))
    for one, other in zip(*worlds, strict=True):
        assert one == other
    assert marked[0] != marked[1]


async def test_in_a_channel_every_reply_but_a_shared_score_is_secret(open_house):
    house = await open_house()
    before = list(house.said[MAIN])
    for said in ("puzzle hit", "puzzle", "puzzle redeal", "puzzle what", "puzzle share"):
        assert (await house.send("ann", said)).secret, said
    for problem in [*problems(house), problems(house)[0]]:
        assert (await house.send("ann", right(problem))).secret
    assert house.said[MAIN] == before


# A second attempt


async def marks(house, name, at=MAIN, **who):
    return (await house.send(name, "puzzle", at, **who)).puzzle.marks


async def link(house, name, other):
    code = re.search(r"code is (\w+)", await house.ask(name, "link"))[1]
    await house.ask(other, f"link {code}", DISCORD, private=True)


BEGUN = (False, False, None, None, None)


async def test_being_forgotten_gives_none(open_house):
    house = await open_house()
    await solve(house, "ann", "--")
    await house.play("ann: forget, ann: forget confirm")
    await house.restart()
    assert await marks(house, "ann") == BEGUN


@pytest.mark.parametrize(("name", "at"), [("ann", MAIN), ("annie", DISCORD)])
async def test_linking_gives_none_whichever_account_has_played(open_house, name, at):
    house = await open_house(tables=BOTH)
    await solve(house, name, "--", at)
    await link(house, "ann", "annie")
    assert await marks(house, "ann") == await marks(house, "annie", DISCORD) == BEGUN


async def test_an_unlinked_account_waits_for_the_next_puzzle(open_house):
    house = await open_house(tables=BOTH)
    await link(house, "ann", "annie")
    await solve(house, "annie", "--", DISCORD)
    await house.play("boss: admin unlink annie discord")
    for said in ("puzzle", "puzzle hit", "puzzle share"):
        assert "has stayed with the account" in await house.refused("annie", said, DISCORD)
    assert await marks(house, "ann") == BEGUN
    await house.wait(24 * 3600)
    await solve(house, "annie", at=DISCORD)


@pytest.mark.parametrize("order", ["ann bob", "bob ann"])
async def test_a_merge_keeps_the_attempt_that_has_got_furthest(open_house, order):
    house = await open_house()
    await solve(house, "ann", "--")
    await solve(house, "bob", "+")
    await house.play(f"boss: admin merge {order}")
    await house.restart()
    assert await marks(house, "ann") == await marks(house, "bob") == BEGUN


async def test_a_guest_who_logs_in_and_out_has_one_attempt(open_house):
    house, guest = await open_house(), {"identity": "irc:home/guest:ann!a@host", "guest": True}
    await solve(house, "ann", "-", **guest)
    await house.service.carry_over("irc:home", guest["identity"], "irc:home/account:ann")
    await solve(house, "ann", "-")
    assert await marks(house, "ann", **guest) == BEGUN
    await solve(house, "ann", "-", **guest)
    assert await marks(house, "ann") == (False, False, False, None, None)
