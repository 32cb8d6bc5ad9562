from tests.rigs.house import MAIN, identity
from tests.rigs.shoes import WIN


def line(house):
    return [person.name for person in house.view.waiting]


async def test_a_bet_at_a_full_table_is_placed_when_the_seat_comes(open_house):
    house = await open_house(WIN, seats=1)
    await house.play("ann: bet 10")
    assert "your bet is kept" in await house.ask("bob", "bet 25")
    await house.play("ann: leave")
    assert house.awaited() == ["bob"] and house.view.seats[0].hands[0].stake == 2500
    assert house.heard("Your bet of 25 is placed")


async def test_a_bet_from_before_the_last_deal_waits_for_an_answer(open_house):
    house = await open_house(WIN, seats=1)
    await house.play("ann: join, bob: bet 25, ann: bet 10, ann: leave")
    assert house.seated() == []
    assert house.letters[identity("bob")] == ["A seat is free at main: !join within 20s."]
    await house.restart()
    await house.play("bob: join")
    assert house.heard("(bet 25)")


async def test_the_earliest_who_answers_has_the_seat_by_the_next_deal(open_house):
    house = await open_house(seats=2)
    await house.play("ann: join, bob: join, cy: join, di: join, eve: join, bob: leave")
    assert all(house.letters[identity(name)] for name in ("cy", "di", "eve"))
    await house.play("eve: bet 5, di: bet 5")
    assert house.seated() == ["ann"]
    await house.play("ann: bet 5")
    assert [seat.person.name for seat in house.view.seats] == ["ann", "di"]
    assert house.view.last or all(seat.hands for seat in house.view.seats)
    assert line(house) == ["cy", "eve"]


async def test_whoever_lets_two_offers_pass_leaves_the_list(open_house):
    house = await open_house(seats=1)
    await house.play("ann: join, bob: join, cy: join, ann: leave")
    await house.wait(20)
    assert line(house) == ["bob", "cy"]
    await house.wait(20)
    assert line(house) == [] and house.heard("bob, cy let two free seats pass")
    assert house.timers == 0


async def long_line(open_house):
    """p1 to p32 wait, and the only seat has just come free."""
    house = await open_house(seats=1)
    await house.play(", ".join(f"p{n}: join" for n in range(33)) + ", p0: leave")
    return house


def asked(house):
    """Who has been offered a seat since the last call."""
    names = [key.rpartition(":")[2] for key in house.letters]
    house.letters.clear()
    return names + [ping.person.name for ping in house.updates[-1].pings]


async def test_a_free_seat_is_offered_down_a_long_line_three_at_a_time(open_house):
    house = await long_line(open_house)
    assert asked(house) == ["p1", "p2", "p3"]
    await house.restart()
    await house.wait(20)
    assert asked(house) == ["p4", "p5", "p6"]
    await house.play("p4: join")
    assert house.seated() == ["p4"]
    await house.play("p4: leave")
    assert asked(house) == ["p1", "p2", "p3"]
    await house.wait(20)
    assert line(house) == [f"p{n}" for n in range(5, 33)]


async def test_nobody_is_overtaken_or_dropped_without_having_been_asked(open_house):
    house = await long_line(open_house)
    assert "number 8 on the waiting list" in await house.ask("p8", "bet 10")
    await house.wait(40)
    assert house.seated() == [] and len(line(house)) == 32
    assert "yours at the next deal" in await house.ask("p8", "join")
    await house.wait(20)
    assert house.seated() == ["p8"] and len(line(house)) == 31


async def test_a_long_line_that_has_gone_home_empties(open_house):
    house = await long_line(open_house)
    await house.wait(20 * 22)
    assert line(house) == [] and house.timers == 0
    assert {len(letters) for letters in house.letters.values()} == {2}


async def test_seats_for_the_whole_line_are_offered_in_the_channel(open_house):
    house = await long_line(open_house)
    assert house.heard("!admin set seats 500") == 1
    asked(house)
    await house.play("p7: bet 10, boss: admin set seats 500")
    assert house.seated() == ["p7"] and not house.letters
    assert house.heard("a seat is free") == 28


async def test_seats_rotate_as_far_as_the_line_can_fill_them(open_house):
    house = await open_house("TS TH 9H TD TC 9C " * 2, seats=2, rotate_rounds=2)
    await house.play("ann: join, bob: join, cy: join")
    await house.play(", ".join(["ann: bet 5, bob: bet 5, ann: stand, bob: stand"] * 2))
    assert (house.seated(), line(house)) == (["bob"], ["cy", "ann"])
    assert house.heard("you go to the back of the line")


async def test_the_deal_does_not_wait_for_someone_who_has_just_timed_out(open_house):
    house = await open_house("TS TH 9H TD TC 9C " * 2)
    await house.play("ann: join, bob: join, ann: bet 5, bob: bet 5, ann: stand")
    await house.wait(41)
    await house.play("ann: bet 5")
    assert house.awaited(MAIN) == ["ann"] and house.seated() == ["ann", "bob"]
