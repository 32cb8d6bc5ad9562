"""Slash commands, rights, mentions, offers and pictures."""

import io
import json
from dataclasses import replace

import pytest
from PIL import Image

from bot.adapters.discord_support import slash
from bot.adapters.discord_support.desk import COMMANDS_PER_MINUTE
from bot.adapters.discord_support.typed import REFUSALS_PER_MINUTE
from bot.api.commands import Role
from bot.table_service import TableService
from tests.rigs import discord_messages as read

ALONE = "TS TD 9H 7C"
ADMINS_ONLY = "Only this casino's admins"


def needed(command):
    return {arg.name: (*arg.choices, "1")[0] for arg in command.args if arg.required}


def test_the_commands_keep_within_discords_limits():
    commands = slash.payload(TableService.commands)
    assert len(commands) <= 100
    for command in commands:
        assert len(json.dumps(command)) <= 8000 and "default_member_permissions" not in command
        for leaf in [command, *command["options"]]:
            options = leaf.get("options", [])
            assert 0 < len(leaf["description"]) <= 100 and len(options) <= 25
            assert all(len(option.get("choices", ())) <= 25 for option in options)
            required = [option.get("required", False) for option in options]
            assert required == sorted(required, reverse=True)


async def test_every_command_is_a_slash_command_that_answers(club):
    club = await club()
    names = {command.name for command in TableService.commands}
    assert set(club.ann.member.available_commands(club.channel)) == names
    assert set(club.ann.member.user.available_commands()) == {n for n in names if " " not in n}
    for command in TableService.commands:
        before = club.table().id
        answer = await club.boss.slash(command.name, **needed(command))
        assert answer.text or club.table().id != before, command.name
        await club.wait(60 / COMMANDS_PER_MINUTE)


async def test_every_admin_and_owner_command_is_refused_to_a_player(club):
    club = await club(table=False)
    await club.boss.slash("admin casino", key="owned_tables", value="anywhere")
    await club.bob.slash("own open", deposit="700")
    for command in TableService.commands:
        if command.role is not Role.ANYONE:
            answer = await club.ann.slash(command.name, **needed(command))
            refusal = "Only this table's owner" if command.role is Role.OWNER else ADMINS_ONLY
            assert refusal in answer, command.name
            await club.wait(60)
            await club.ann.type(" ".join([f"!{command.name}", *needed(command).values()]))
            assert f"ann: {answer.text}" in club.said()


async def test_commands_are_synced_again_when_they_change(club, monkeypatch):
    club = await club(table=False)
    first, *rest = TableService.commands
    monkeypatch.setattr(TableService, "commands", (replace(first, about="New words"), *rest))
    club.env.inject_error("PUT", "/applications/*/commands", status=503)
    await club.restart()
    await club.wait(60)
    assert club.backend.commands[None][first.name, 1]["description"] == "New words"


async def test_autocomplete(club):
    club = await club()

    async def offered(*args, **filled):
        found = await club.boss.member.autocomplete(club.channel, *args, **filled)
        return [choice["value"] for choice in found]

    assert await offered("admin open", "rules", "ve") == ["vegas"]
    assert await offered("admin set", "value", "", key="soft17") == ["hit", "stand"]
    assert len(await offered("admin casino", "value", "", key="time_zone")) == 25


async def test_opening_reports_missing_permissions(club):
    club = await club(table=False)
    assert "/admin open" in await club.ann.slash("bet", amount="5")
    await club.ann.type("!bet 5")
    await club.forbid("send_messages", "attach_files")
    answer = await club.boss.slash("admin open", rules="vegas", min="10", max="50")
    assert "Send Messages, Attach Files" in answer and club.messages() == []
    await club.forbid()
    assert "Play blackjack: 10-50" in read.buttons(club.table())


async def test_opening_says_so_if_posting_fails_despite_the_permissions(club):
    club = await club(table=False)
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50001)
    assert "I cannot post in this channel" in await club.boss.slash("admin open")
    await club.boss.slash("join")
    assert "1 boss" in club.table_text()


async def test_a_role_makes_an_admin_and_manage_channels_an_operator(club):
    club = await club()
    role = club.guild.create_role("pit boss")
    pit, host = club.guest("pit", roles=[role]), club.guest("host", manage_channels=True)
    await club.ann.slash("join")
    assert ADMINS_ONLY in await pit.slash("admin grant", player=club.ann.mention, amount="5")
    await club.boss.type(f"!admin casino admin_role {role.mention}")
    await pit.type(f"!admin grant <@!{club.ann.id}> 5")
    assert "pit grants ann +5" in club.said()[-1]

    assert ADMINS_ONLY in await host.slash("admin close")
    await club.boss.slash("admin casino", key="operators", value="on")
    assert ADMINS_ONLY in await host.slash("admin reset")
    await host.slash("admin close")
    assert "This table is closed" in club.table_text()
    await host.slash("admin open")
    assert "The table is free" in club.table_text()


async def test_an_owner_runs_a_table_from_the_panel(club):
    club = await club(table=False)
    ann = club.ann
    await club.boss.slash("admin casino", key="owned_tables", value=f"+{club.channel.mention}")
    assert "typed commands" in await ann.slash("own open", deposit="700")
    assert "ann's table" in club.table_text() and "Buy chips" not in read.buttons(club.table())

    panel = await ann.slash("own status")
    assert "Bank 750" in await ann.fill(await ann.press("Deposit", panel), amount="50")
    await ann.fill(await ann.press("Limits", panel), min="5", max="25")
    assert "Play blackjack: 5-25" in read.buttons(club.table())
    closed = await ann.press("Close", panel)
    assert "This table is closed" in club.table_text()
    await club.restart()
    await ann.press("Open", closed)
    assert "The table is free" in club.table_text()


async def test_a_confirmation_is_a_button_for_the_one_who_asked(club):
    club = await club(ALONE)
    await club.deal(club.ann)
    await club.ann.press("Stand")
    await club.boss.type("!admin reset")
    question = club.messages()[-1]
    assert ADMINS_ONLY in await club.ann.press("End the season", question)
    await club.boss.press("End the season", question)
    assert "ann +10" in club.said()[-1]


async def test_a_secret_goes_by_dm_or_not_at_all(club):
    club = await club(ALONE)
    await club.deal(club.ann)
    await club.ann.type("!hint")
    assert "stand" in read.text(club.ann.dms()[-1]).lower() and len(club.said()) == 1

    dms = f"/channels/{club.ann.member.user.dm_channel.id}/messages"
    club.env.inject_error("POST", dms, status=403, code=50007)
    await club.ann.type("!hint")
    assert "I cannot DM you" in club.said()[-1] and len(club.said()) == 2


@pytest.mark.parametrize(("command", "name"), [("chart", "chart.png"), ("stats", "score.png")])
async def test_pictures(club, command, name):
    club = await club(ALONE + " " + ALONE)
    for _ in range(2):
        await club.ann.slash("bet", amount="10")
        await club.ann.press("Stand")
    (message,) = (await club.ann.slash(command)).messages
    (attachment,) = message.attachments
    picture = Image.open(io.BytesIO(await attachment.read()))
    assert attachment.filename == name and picture.width > 600
    assert (0x8F, 0xD6, 0xA0, 255) in {colour for _, colour in picture.getcolors(1 << 20)}


async def test_without_attach_files_a_typed_command_gets_its_text(club):
    club = await club(ALONE + " " + ALONE)
    for _ in range(2):
        await club.ann.slash("bet", amount="10")
        await club.ann.press("Stand")
    await club.ann.type("!stats")
    assert len(club.messages()[-1].attachments) == 1
    await club.forbid("attach_files")
    await club.ann.type("!stats")
    assert club.messages()[-1].attachments == [] and club.said()[-1] == club.said()[-2]


async def test_whispers_and_names_neither_ping_nor_break_out(club):
    club = await club(ALONE)
    role = club.guild.create_role("all", mentionable=True)
    name = f"@everyone`<@{club.bob.id}>"
    eve = club.guest(name)
    await club.bob.slash("watch")
    await club.bob.slash("dm", switch="on")
    await eve.type("!bet 10")
    assert "1 @everyone`<@" in club.table_text()

    words = f"@here {club.bob.mention} ||x|| **y** [z](https://a.example) <t:1:R> \\"
    assert "Whispered to bob" in await eve.slash("whisper", player=club.bob.mention, text=words)
    (whisper,) = club.bob.dms()
    assert read.text(whisper).endswith("||x|| **y** [z](https://a.example) <t:1:R> \\")
    assert whisper.flags.suppress_embeds
    await eve.type(f"!stats {role.mention}")
    assert club.pinged() == []


async def test_too_many_commands_are_refused_but_moves_are_not(club):
    club = await club(ALONE)
    await club.deal(club.ann)
    for _ in range(COMMANDS_PER_MINUTE + REFUSALS_PER_MINUTE + 5):
        await club.bob.dm("balance")
    assert len(club.bob.dms()) == COMMANDS_PER_MINUTE + REFUSALS_PER_MINUTE
    assert "Try again in 60 s" in await club.bob.slash("balance")
    await club.bob.slash("bet", amount="5")
    assert "5 on the next round" in club.table_text()


async def test_a_first_answer_that_is_lost_comes_as_a_follow_up(club):
    club = await club()
    club.env.inject_error("POST", "/interactions/*", status=503, code=0, times=1)
    assert "not played here" in await club.ann.slash("balance")


async def test_typing_cannot_make_the_bot_noisy(club):
    club = await club()
    await club.bob.slash("join")
    await club.ann.slash("bet", amount="10")
    before = len(club.said())
    for _ in range(15):
        await club.ann.type("!deal")
    assert len(club.said()) - before == 10

    dms = f"/channels/{club.bob.member.user.dm_channel.id}/messages"
    club.env.inject_error("POST", dms, status=403, code=50007, times=None)
    for _ in range(3):
        await club.bob.type("!count")
    assert sum("cannot DM" in said for said in club.said()) == 1


async def test_without_a_table_only_a_mention_is_answered(club):
    club = await club(table=False)
    await club.ann.type(f"<@{club.backend.bot_user.id}>")
    for _ in range(32):
        await club.ann.type("!q")
    assert len(club.said()) == 1 and "admin open" in club.said()[0]


async def test_setting_the_date_back_does_not_prolong_a_limit(club):
    club = await club()
    dms = f"/channels/{club.boss.member.user.dm_channel.id}/messages"
    club.env.inject_error("POST", dms, status=403, code=50007)
    await club.boss.type("!admin audit")
    assert "cannot DM" in club.said()[-1]
    for _ in range(COMMANDS_PER_MINUTE):
        answer = await club.boss.slash("balance")
    assert "Try again" in answer
    club.clock.error = -3600
    await club.wait(61)
    await club.boss.type("!admin audit")
    assert len(club.boss.dms()) == 1
