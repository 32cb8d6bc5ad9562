"""`holecard purge`, after a server has removed the bot."""

import asyncio
import logging
import sqlite3
from contextlib import closing

import pytest

from bot.api.plan import Plan, SharedCasino, StartError
from bot.cli import main
from bot.persistence.audit import audit
from bot.tools.purge import purge
from tests.persistence.make_fixture import dump_of
from tests.rigs.stores import run_sql


@pytest.fixture
async def left(server):
    """ann plays on in The Lounge. Evelyn played in Far Away, and the bot is still in both."""
    server = await server("TS TC 9H 7C TS TC 9H 7C")
    await server.ann.slash("bet", amount="10")
    await server.ann.press("Stand")
    far = server.far = server.env.create_guild("Far Away")
    room = far.create_text_channel("hideout")
    evelyn = server.guest("Evelyn", guild=far, channel=room, manage_guild=True)
    await evelyn.slash("admin open")
    await evelyn.slash("join")
    for _ in range(2):
        await evelyn.slash("seed", text="my-lucky-words")
    await evelyn.slash("bet", amount="10")
    await server.wait(60)
    server.personal = ["Evelyn", "evelyn", "Far Away", "hideout", "my-lucky-words"]
    server.personal += [str(each.id) for each in (evelyn, far, room)]
    return server


async def remove_bot_and_stop(server):
    server.backend.remove_guild(server.far.id)
    await server.settle()
    await server.service.close()
    return f"discord:{server.far.id}"


def on_disk(server):
    stored = b"".join(file.read_bytes() for file in server.path.parent.iterdir())
    return [word for word in server.personal if word.encode() in stored]


async def test_a_servers_data_leaves_the_disk_and_the_others_books_stand(left, caplog):
    caplog.set_level(logging.INFO)
    realm = await remove_bot_and_stop(left)
    assert f"holecard purge {realm}" in caplog.text
    ann = left.books()["ann"]
    listed = (await purge(left.path, [], confirmed=False)).splitlines()
    assert listed[1] == f"{realm} (Far Away): 1 player, last used 2027-03-10, no open table"
    assert "Add --yes" in await purge(left.path, [realm], confirmed=False)
    assert {"Evelyn", "Far Away", "my-lucky-words"} <= set(on_disk(left))

    assert await asyncio.to_thread(main, ["purge", realm, "--yes", "--db", str(left.path)]) == 0
    assert on_disk(left) == [] and left.books()["ann"] == ann
    with closing(sqlite3.connect(left.path)) as db, pytest.raises(sqlite3.Error, match="append"):
        db.execute("DELETE FROM ledger")

    await left.restart()
    assert "ann" in left.table_text()
    new = left.env.create_guild("Next")
    fay = left.guest("fay", guild=new, channel=new.create_text_channel("cards"), manage_guild=True)
    await fay.slash("admin open")
    await fay.slash("bet", amount="10")
    assert "Evelyn" not in left.books() and audit(left.path).problems == []


async def test_what_is_in_use_or_unknown_is_refused(left):
    with pytest.raises(StartError, match="in use by another Holecard"):
        await purge(left.path, [left.realm], confirmed=True)
    realm = await remove_bot_and_stop(left)
    for other, why in ((left.realm, "still has an open table"), ("discord:1", "nothing is stored")):
        with pytest.raises(ValueError, match=why):
            await purge(left.path, [realm, other], confirmed=True)
    assert {"ann", "Evelyn"} <= left.books().keys()


async def test_a_shared_casino_is_erased_only_whole(server):
    server = await server(table=False)
    realms = (server.realm, "irc:home")
    server.plan = Plan(shared=(SharedCasino(realms),))
    await server.restart()
    await server.service.close()
    with pytest.raises(ValueError, match="one casino with irc:home"):
        await purge(server.path, realms[:1], confirmed=True)
    await purge(server.path, realms, confirmed=True)
    assert await purge(server.path, [], confirmed=False) == "No casino is stored."


async def test_only_erasing_upgrades_a_file_of_the_first_format(tmp_path):
    path = tmp_path / "old.db"
    run_sql(path, dump_of(1).read_text(encoding="utf-8"))
    before = path.read_bytes()
    assert "a table is open" in await purge(path, [], confirmed=False)
    assert path.read_bytes() == before and not list(tmp_path.glob("*.backup"))
