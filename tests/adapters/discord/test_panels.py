"""The admins' panels of settings, and the pickers of slash commands."""

import pytest

from bot.adapters.discord_support.receiving import registration, slash
from bot.api.phrase import Style
from bot.casino.stored.settings import CasinoSettings
from bot.commands.managing.admin_table import TABLE_SETTINGS
from bot.render import words
from bot.settings.fields import declared
from bot.table_service import TableService
from tests.rigs import discord_messages as read


def _entry(key, about):
    return f"{words.settings.LABELS[key]()}\n{about} · {key}"


@pytest.mark.parametrize(
    ("command", "known"),
    [("admin set", TABLE_SETTINGS), ("admin casino", declared(CasinoSettings))],
)
async def test_every_setting_is_explained_on_a_page_and_can_be_sent_back(server, command, known):
    server = await server()
    boss, seen = server.boss, []
    [panel] = (await boss.slash(command)).messages
    for group in read.menu(panel):
        page = await boss.choose(group, panel)
        for key in (key for key, (_, about) in known.items() if _entry(key, about) in page):
            seen.append(key)
            await server.wait(5)
            pressed = await boss.press_beside(key, panel)
            assert pressed.result.modal or f"{key} true" in pressed or f"{key} false" in pressed
    assert sorted(seen) == sorted(known.keys() - {"rank_guests", "one_rank_per_host", "dm_prompts"})


async def test_a_number_is_typed_a_choice_is_picked_and_a_switch_is_one_tap(server):
    server = await server()
    boss = server.boss
    [panel] = (await boss.slash("admin set")).messages
    refused = await boss.fill(await boss.press_beside("max_bet", panel), value="lots")
    assert "Allowed: an amount" in refused and read.beside(panel, "max_bet")["label"] == "100"
    changed = await boss.fill(await boss.press_beside("max_bet", panel), value="1,000")
    assert changed.messages[0].id == panel.id and read.beside(panel, "max_bet")["label"] == "1,000"
    await boss.choose("Moves", panel)
    await boss.fill(await boss.press_beside("surrender", panel), value=["late"])
    await boss.press_beside("insurance", panel)
    assert read.beside(panel, "insurance")["label"] == "Off"
    rules = await server.ann.slash("rules")
    assert all(rule in rules for rule in ("5-1,000", "late surrender", "no insurance"))


async def test_roles_and_channels_are_picked_in_a_dialog(server):
    server = await server()
    boss, staff = server.boss, server.guild.create_role("staff")
    helper = server.guest("helper", roles=[staff])
    [panel] = (await boss.slash("admin casino", key="staff")).messages
    await boss.fill(await boss.press_beside("admin_role", panel), **{"role:none": [staff]})
    assert f"<@&{staff.id}>" in read.markdown(panel) and server.pinged() == []
    [theirs] = (await helper.slash("admin set", key="moves")).messages
    await boss.fill(await boss.press_beside("admin_role", panel), **{"role:none": []})
    assert "Only this casino's admins" in await helper.press_beside("insurance", theirs)
    assert "Only this casino's admins" in await helper.press_beside("max_hands", theirs)

    rooms = [server.guild.create_text_channel(name) for name in ("one", "two")]
    await boss.choose("Ways to play", panel)
    await boss.fill(await boss.press_beside("owned_tables", panel), **{"channels:nowhere": rooms})
    assert f"<#{rooms[0].id}> <#{rooms[1].id}>" in read.markdown(panel)
    await boss.fill(await boss.press_beside("owned_tables", panel), value=["anywhere"])
    assert read.beside(panel, "owned_tables")["label"] == "anywhere"


async def test_a_panel_in_a_public_message_opens_nothing_to_a_member(server):
    server = await server()
    await server.boss.type("!admin set")
    public = server.messages()[-1]
    assert "Only this casino's admins" in await server.ann.press_beside("max_bet", public)


async def test_a_slash_option_is_picked_or_typed_but_not_both(server):
    server = await server()
    boss, ann = server.boss, server.ann
    await ann.slash("join")
    for person in ({"member": ann.member}, {"player": "ann"}, {"player": ann.mention}):
        assert "grants ann +5" in await boss.slash("admin grant", amount="5", **person)
    both = await boss.slash("admin grant", amount="5", member=ann.member, player="bob")
    assert "only one of" in both and "Usage" in await boss.slash("admin grant", amount="5")
    assert server.books()["ann"]["chips"] == "115.00"
    staff = server.guild.create_role("staff")
    assert f"admin_role <@&{staff.id}>" in await boss.slash(
        "admin casino", key="admin_role", role=staff
    )
    allowed = await boss.slash("admin casino", key="owned_tables", channel=server.channel)
    assert f"owned_tables <#{server.channel.id}>" in allowed


async def test_hide_admin_takes_admin_out_of_a_members_picker(server):
    server = await server(lounge={"settings": {"hide_admin": True}})
    assert "admin set" in server.boss.member.available_commands(server.channel)
    offered = server.ann.member.available_commands(server.channel)
    assert "bet" in offered and not any(name.startswith("admin") for name in offered)
    shown = slash.payload(TableService.commands, Style())
    hidden = slash.payload(TableService.commands, Style(), hide_admin=True)
    assert registration.is_current(list(server.backend.commands[None].values()), hidden)
    assert not registration.is_current(hidden, shown) and not registration.is_current(shown, hidden)
