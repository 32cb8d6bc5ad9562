from tests.rigs import discord_messages as read


async def test_a_banned_member_is_told_once_and_moves_nothing_in_the_channel(server):
    server = await server()
    role = server.guild.create_role("moderators")
    mo, eve = server.guest("mo", roles=[role]), server.guest("eve")
    await server.boss.type(f"!admin casino moderator_role {role.mention}")
    await server.ann.slash("join")
    assert "for 2 hours" in await mo.slash("admin ban", player=eve.mention, duration="2h")
    assert "2 hours left" in await mo.slash("admin bans")
    before = server.table().id, server.said()
    assert "You are banned" in await eve.press("Leave")
    for _ in range(12):
        for text in ("!table", "!forget", f"<@{server.backend.bot_user.id}> what"):
            await eve.type(text)
        assert not (await eve.slash("table")).messages
    for label in read.buttons(server.table()):
        assert not (await eve.press(label)).messages
    await server.ann.slash("bet", amount="10")
    assert (server.table().id, server.said()) == before and not eve.dms()
    await mo.type(f"!admin unban {eve.mention}")
    assert "Seat 2" in await eve.slash("join")


async def test_a_typed_command_brings_the_notice_by_dm(server):
    server = await server()
    await server.ann.slash("join")
    await server.boss.slash("admin ban", player="ann")
    before = server.said()
    for _ in range(3):
        await server.ann.type("!join")
    assert len(server.ann.dms()) == 1 and server.said() == before


async def test_a_paused_table_says_so(server):
    server = await server()
    await server.ann.slash("join")
    await server.boss.slash("admin pause")
    assert "paused" in server.table_text()
    assert "paused" in await server.ann.slash("bet", amount="10")
    await server.boss.slash("admin resume")
    assert "paused" not in server.table_text()


async def test_someone_who_never_played_is_named_and_not_alerted(server):
    server = await server()
    eve = server.guest("eve")
    for command in (f"ban {eve.mention}", f"ban {eve.mention}", f"unban {eve.mention}"):
        await server.boss.type(f"!admin {command}")
        said = read.text(server.messages()[-1])
        assert "eve" in said and "discord:" not in said
    assert server.pinged() == []


async def test_sheets_and_hands_from_before_the_ban_show_nothing_more(server):
    server = await server("TS TD TH 7C")
    ann = server.ann
    await ann.slash("solo", amount="10")
    await ann.tap("Stand")
    share_hand = read.buttons(ann.hand())["Share"]
    sheet = await ann.slash("top")
    await server.boss.slash("admin ban", player="ann")
    assert "You are banned" in await ann.press("Share", sheet)
    before = list(map(read.text, ann.sees()))
    await ann.press("Share", sheet)
    await ann.choose("Skill", sheet.messages[0])
    await ann.press_stale(share_hand)
    assert list(map(read.text, ann.sees())) == before and not ann.dms()
    assert not any("Shared by" in text for text in before)
