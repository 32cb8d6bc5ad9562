"""The commands that open a card, as they answer when they are typed."""


async def test_each_names_its_commands_in_a_line(open_house):
    house = await open_house()
    assert "Coach: !hint !chart !count !advice !shoe." in await house.ask("ann", "coach")
    assert "Your settings: !bell !dm !forget !language." in await house.ask("ann", "settings")
    assert "!sitout !watch !quit" in await house.ask("ann", "menu")
    assert "cannot own a table" in await house.ask("ann", "own")
    await house.ask("boss", "admin casino owned_tables anywhere")
    assert "!own open !own close" in await house.ask("ann", "own")


async def test_what_a_discord_user_has_learnt_can_be_typed(open_house):
    house = await open_house()
    assert await house.ask("ann", "coach shoe") == await house.ask("ann", "shoe")
    assert await house.ask("ann", "settings bell on") == await house.ask("ann", "bell on")
    assert await house.ask("ann", "table list") == await house.ask("ann", "tables")
