async def stands(house, player=1):
    """On 20 against a ten: how often and for what bets, ever and then this season."""
    [casino] = house.directory.casinos.values()
    found = await house.service.resources.store.history.habits(casino.id, player, casino.season.id)
    [[habit]] = found.values()
    return habit[3:]


async def test_habits_are_counted_by_season_through_resets_and_merges(open_house):
    house = await open_house()
    await house.play("ann: bet 10, ann: stand, ann: bet 20, ann: stand, ann: leave")
    await house.play("bob: bet 5, bob: stand, bob: leave, cy: bet 7, cy: stand, cy: leave")
    assert await stands(house) == (2, 2)
    await house.play("boss: admin reset, boss: admin reset confirm")
    assert await stands(house) == (2, 0)
    await house.play("ann: bet 50, ann: stand, ann: leave")
    assert await stands(house) == (3, 1)
    await house.play("boss: admin merge bob ann")
    assert await stands(house) == (4, 1)
    await house.play("boss: admin merge ann cy")
    assert await stands(house, player=3) == (5, 1)
