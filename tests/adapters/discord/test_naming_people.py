"""The dealer names people as Discord does, and never by their id."""

import pytest

NAMING = ["give {} 10", "give 10 to {}", "stats {}", "admin kick {}", "admin merge {} boss"]
NAMING += ["admin grant {} 5", "admin disqualify {}", "admin unban {}", "admin unlink {}"]


def last_said(server):
    return [message.content for message in server.messages() if message.content][-1]


@pytest.mark.parametrize("line", NAMING)
async def test_a_refusal_names_someone_who_has_never_played(server, line):
    server = await server(rules="lounge")
    await server.boss.type("!" + line.format(server.bob.mention))
    assert "bob" in last_said(server) and str(server.bob.id) not in last_said(server)


async def test_a_slash_commands_refusal_names_them_too(server):
    server = await server(rules="lounge")
    answer = await server.ann.slash("give", player=server.bob.mention, amount="10")
    assert "discord:" not in answer.text
    assert "bob" in answer.text or server.bob.mention in answer.text


async def test_a_role_or_a_channel_in_a_persons_place_is_named(server):
    server = await server(rules="lounge")
    role = server.guild.create_role("Regulars")
    for mention, name in (
        (role.mention, "Regulars"),
        (server.channel.mention, server.channel.name),
    ):
        await server.ann.type(f"!give {mention} 10")
        assert name in last_said(server) and mention[3:-1] not in last_said(server)


async def test_an_admin_chooses_between_merged_accounts_without_their_ids(server):
    server = await server(rules="lounge")
    for guest in (server.ann, server.bob):
        await guest.slash("daily")
    await server.boss.type("!admin merge bob ann")
    answer = await server.boss.slash("admin unlink", player="ann")
    assert server.bob.mention in answer.text and "discord:" not in answer.text
    await server.boss.type(f"!admin unlink ann {server.bob.mention}")
    assert "no longer linked" in last_said(server)


async def test_an_answer_to_a_name_that_shows_nothing_has_the_placeholder(server):
    server = await server()
    await server.guest("\u3164").type("!hit")
    assert last_said(server).startswith("**?**: ")


async def test_a_bans_reason_can_neither_ping_nor_format(server):
    server = await server()
    await server.ann.slash("join")
    await server.boss.slash("admin ban", player="ann", duration="7d", reason="@everyone **x**")
    await server.boss.type("!admin bans")
    assert "7 days left · @\u200beveryone \\*\\*x\\*\\*" in server.boss.dms()[-1].content


@pytest.mark.parametrize(
    ("line", "label", "result"),
    [
        ("admin tournament open friday at 8", "Friday 20:00", "at 20:00 (UTC)"),
        ("admin casino time_zone EST", "America/New_York", "America/New"),
        ("admin ban ann 1M too loud", "30d", "for 30 days"),
    ],
)
async def test_a_button_answers_a_question_about_what_was_typed(server, line, label, result):
    server = await server()
    await server.ann.slash("join")
    await server.boss.type(f"!{line}")
    assert result in await server.boss.press(label, server.messages()[-1])
