"""Slash commands, rights, mentions, offers and pictures."""

import io
from dataclasses import replace

import pytest
from PIL import Image

from bot.adapters.discord_support.receiving import slash
from bot.adapters.discord_support.receiving.runner import COMMANDS_PER_MINUTE
from bot.adapters.discord_support.receiving.typed import REFUSALS_PER_MINUTE
from bot.api.commands import Role
from bot.api.phrase import Style
from bot.table_service import TableService
from tests.rigs import discord_messages as read

ALONE = "TS TD 9H 7C"
ADMINS_ONLY = "Only this casino's admins"


def needed(command):
    return {arg.name: (*arg.choices, "1")[0] for arg in command.args if arg.required}


def counted(entry):
    """The characters that Discord counts: names, descriptions and values, at every level."""
    own = sum(len(entry.get(field, "")) for field in ("name", "description", "value"))
    return own + sum(map(counted, [*entry.get("options", ()), *entry.get("choices", ())]))


def test_the_commands_keep_within_discords_limits():
    commands = slash.payload(TableService.commands, Style())
    assert len(commands) <= 100
    for command in commands:
        assert 0 < counted(command) <= 8000 and "default_member_permissions" not in command
        for leaf in [command, *command["options"]]:
            options = leaf.get("options", [])
            assert 0 < len(leaf["description"]) <= 100 and len(options) <= 25
            assert all(len(option.get("choices", ())) <= 25 for option in options)
            required = [option.get("required", False) for option in options]
            assert required == sorted(required, reverse=True)


async def test_every_command_is_a_slash_command_that_answers(server):
    server = await server()
    for command in TableService.commands:
        before = server.table().id
        answer = await server.boss.slash(command.name, **needed(command))
        assert answer.text or server.table().id != before, command.name
        await server.wait(60 / COMMANDS_PER_MINUTE)


async def test_every_admin_and_owner_command_is_refused_to_a_player(server):
    server = await server(table=False)
    await server.boss.slash("admin casino", key="owned_tables", value="anywhere")
    await server.bob.slash("own open", deposit="700")
    for command in TableService.commands:
        if command.role is not Role.ANYONE:
            answer = await server.ann.slash(command.name, **needed(command))
            refusal = "Only this table's owner" if command.role is Role.OWNER else ADMINS_ONLY
            assert refusal in answer, command.name
            await server.wait(60)
            await server.ann.type(" ".join([f"!{command.name}", *needed(command).values()]))
            assert f"ann: {answer.text}" in server.said()


async def test_commands_are_synced_again_when_they_change(server, monkeypatch):
    server = await server(table=False)
    first, *rest = TableService.commands
    monkeypatch.setattr(TableService, "commands", (replace(first, about="New words"), *rest))
    server.env.inject_error("PUT", "/applications/*/commands", status=503)
    await server.restart()
    await server.wait(60)
    assert server.backend.commands[None][first.name, 1]["description"] == "New words"


async def test_autocomplete(server):
    server = await server()

    async def offered(*args, **filled):
        found = await server.boss.member.autocomplete(server.channel, *args, **filled)
        return [choice["value"] for choice in found]

    assert await offered("admin open", "rules", "ve") == ["vegas"]
    assert await offered("admin set", "value", "", key="soft17") == ["hit", "stand"]
    assert len(await offered("admin casino", "value", "", key="time_zone")) == 25


async def test_opening_reports_missing_permissions(server):
    server = await server(table=False)
    assert "There is no table here" in await server.ann.slash("hit")
    await server.ann.type("!hit")
    await server.forbid("send_messages", "attach_files")
    answer = await server.boss.slash("admin open", rules="vegas", min="10", max="50")
    assert "Send Messages, Attach Files" in answer and server.messages() == []
    await server.forbid()
    assert "Play blackjack: 10-50" in read.buttons(server.table())


async def test_opening_says_so_if_posting_fails_despite_the_permissions(server):
    server = await server(table=False)
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50001)
    assert "I cannot post in this channel" in await server.boss.slash("admin open")
    await server.boss.slash("join")
    assert "1 boss" in server.table_text()


async def test_a_role_makes_an_admin_and_manage_channels_an_operator(server):
    server = await server()
    role = server.guild.create_role("pit boss")
    pit, host = server.guest("pit", roles=[role]), server.guest("host", manage_channels=True)
    await server.ann.slash("join")
    assert ADMINS_ONLY in await pit.slash("admin grant", player=server.ann.mention, amount="5")
    await server.boss.type(f"!admin casino admin_role {role.mention}")
    await pit.type(f"!admin grant <@!{server.ann.id}> 5")
    assert "pit grants ann +5" in server.said()[-1]

    assert ADMINS_ONLY in await host.slash("admin close")
    await server.boss.slash("admin casino", key="operators", value="on")
    assert ADMINS_ONLY in await host.slash("admin reset")
    await host.slash("admin close")
    assert "This table is closed" in server.table_text()
    await host.slash("admin open")
    assert "The table is free" in server.table_text()


async def test_an_owner_runs_a_table_from_the_panel(server):
    server = await server(table=False)
    ann = server.ann
    await server.boss.slash("admin casino", key="owned_tables", value=f"+{server.channel.mention}")
    assert "typed commands" in await ann.slash("own open", deposit="700")
    assert "ann's table" in server.table_text() and "Borrow chips" not in read.buttons(
        server.table()
    )

    panel = await ann.slash("own status")
    assert "Bank 750" in await ann.fill(await ann.press("Deposit", panel), amount="50")
    await ann.fill(await ann.press("Limits", panel), min="5", max="25")
    assert "Play blackjack: 5-25" in read.buttons(server.table())
    closed = await ann.press("Close", panel)
    assert "This table is closed" in server.table_text()
    await server.restart()
    await ann.press("Open", closed)
    assert "The table is free" in server.table_text()


async def test_a_confirmation_is_a_button_for_the_one_who_asked(server):
    server = await server(ALONE)
    await server.deal(server.ann)
    await server.ann.press("Stand")
    await server.boss.type("!admin reset")
    question = server.messages()[-1]
    assert ADMINS_ONLY in await server.ann.press("End the season", question)
    await server.boss.press("End the season", question)
    assert "ann wins season 1" in server.said()[-1]


async def test_a_secret_goes_by_dm_or_not_at_all(server):
    server = await server(ALONE)
    await server.deal(server.ann)
    await server.ann.type("!hint")
    assert "stand" in read.text(server.ann.dms()[-1]).lower() and len(server.said()) == 1

    dms = f"/channels/{server.ann.member.user.dm_channel.id}/messages"
    server.env.inject_error("POST", dms, status=403, code=50007)
    await server.ann.type("!hint")
    assert "I cannot DM you" in server.said()[-1] and len(server.said()) == 2


@pytest.mark.parametrize(("command", "name"), [("chart", "chart.png"), ("stats", "score.png")])
async def test_pictures(server, command, name):
    server = await server(ALONE + " " + ALONE)
    for _ in range(2):
        await server.ann.slash("bet", amount="10")
        await server.ann.press("Stand")
    (message,) = (await server.ann.slash(command)).messages
    (attachment,) = message.attachments
    picture = Image.open(io.BytesIO(await attachment.read()))
    assert attachment.filename == name and picture.width > 600
    assert (0x8F, 0xD6, 0xA0) in {colour for _, colour in picture.getcolors(1 << 20)}


async def test_without_attach_files_a_typed_command_gets_its_text(server):
    server = await server(ALONE + " " + ALONE)
    for _ in range(2):
        await server.ann.slash("bet", amount="10")
        await server.ann.press("Stand")
    await server.ann.type("!stats")
    assert len(server.messages()[-1].attachments) == 1
    await server.forbid("attach_files")
    await server.ann.type("!stats")
    assert server.messages()[-1].attachments == [] and server.said()[-1] == server.said()[-2]


async def test_whispers_and_names_neither_ping_nor_break_out(server):
    server = await server(ALONE)
    role = server.guild.create_role("all", mentionable=True)
    name = f"@everyone`<@{server.bob.id}>"
    eve = server.guest(name)
    await server.bob.slash("watch")
    await server.bob.slash("dm", switch="on")
    await eve.type("!bet 10")
    assert "1 @everyone`<@" in server.table_text()

    words = f"@here {server.bob.mention} ||x|| **y** [z](https://a.example) <t:1:R> \\"
    assert "Whispered to bob" in await eve.slash("whisper", player=server.bob.mention, text=words)
    (whisper,) = server.bob.dms()
    assert read.text(whisper).endswith("||x|| **y** [z](https://a.example) <t:1:R> \\")
    assert whisper.flags.suppress_embeds
    await eve.type(f"!stats {role.mention}")
    assert server.pinged() == []


async def test_too_many_commands_are_refused_but_moves_are_not(server):
    server = await server(ALONE)
    await server.deal(server.ann)
    for _ in range(COMMANDS_PER_MINUTE + REFUSALS_PER_MINUTE + 5):
        await server.bob.dm("balance")
    assert len(server.bob.dms()) == COMMANDS_PER_MINUTE + REFUSALS_PER_MINUTE
    assert "Try again in 60 s" in await server.bob.slash("balance")
    await server.bob.slash("bet", amount="5")
    assert "5 on the next round" in server.table_text()


async def test_a_first_answer_that_is_lost_comes_as_a_follow_up(server):
    server = await server()
    server.env.inject_error("POST", "/interactions/*", status=503, code=0, times=1)
    assert "not played here" in await server.ann.slash("balance")


async def test_typing_cannot_make_the_bot_noisy(server):
    server = await server()
    await server.bob.slash("join")
    await server.ann.slash("bet", amount="10")
    before = len(server.said())
    for _ in range(15):
        await server.ann.type("!deal")
    assert len(server.said()) - before == 10

    dms = f"/channels/{server.bob.member.user.dm_channel.id}/messages"
    server.env.inject_error("POST", dms, status=403, code=50007, times=None)
    for _ in range(3):
        await server.bob.type("!count")
    assert sum("cannot DM" in said for said in server.said()) == 1


async def test_without_a_table_only_a_mention_is_answered(server):
    server = await server(table=False)
    await server.ann.type(f"<@{server.backend.bot_user.id}>")
    for _ in range(32):
        await server.ann.type("!q")
    assert len(server.said()) == 1 and "admin open" in server.said()[0]


async def test_setting_the_date_back_does_not_prolong_a_limit(server):
    server = await server()
    dms = f"/channels/{server.boss.member.user.dm_channel.id}/messages"
    server.env.inject_error("POST", dms, status=403, code=50007)
    await server.boss.type("!admin audit")
    assert "cannot DM" in server.said()[-1]
    for _ in range(COMMANDS_PER_MINUTE):
        answer = await server.boss.slash("balance")
    assert "Try again" in answer
    server.clock.error = -3600
    await server.wait(61)
    await server.boss.type("!admin audit")
    assert len(server.boss.dms()) == 1


async def test_a_slash_command_without_a_table_is_refused_for_its_own_reason(server):
    server = await server()
    cy = server.guest("cy", channel=server.guild.create_text_channel("general"))
    assert "There is no table here" in await cy.slash("hit")
    assert "Players cannot own a table" in await cy.slash("own open", deposit="1000")
    assert "has no cash" in await cy.slash("give", player="ann", amount="5")
    await server.boss.slash("admin casino", key="puzzle", value="false")
    assert "has no cash" in await cy.slash("daily")
