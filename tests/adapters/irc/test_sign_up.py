"""Entering a tournament hours ahead, and being found again when it starts."""

HOUR = 3600
ADMINS = ("mask:boss!*@*",)
WEEKLY = {"casino": {"tournament_times": "wed 15:00"}}


def heard(client, words):
    return [line.replace("\u200b", "") for line in client.heard() if words in line]


async def test_guests_are_called_by_their_present_nicks_and_absent_ones_not_reminded(open_table):
    dealer, ann, bob, cy = await open_table("ann bob cy", cards=None, plan=WEEKLY)
    await dealer.play((ann, "!enter"), (bob, "!enter"), (cy, "!enter"))
    await dealer.wait(5, ann)
    assert heard(ann, "ann, bob, cy: You have each entered. It starts on Wednesday 2027-03-10")
    await bob.rename("robert")
    await cy.quit()
    await dealer.settle(ann, bob)
    await dealer.stop()
    await dealer.start()
    await dealer.wait(3 * HOUR - 5, ann)
    assert heard(ann, "starts in") == ["ann, robert: The tournament starts in 10 minutes."]
    assert "robert" in heard(ann, "the tournament is starting")[0]
    assert dealer.seated()["robert"].startswith("irc:home/guest:bob!")


async def test_the_welcome_is_not_said_after_an_early_start(open_table):
    dealer, boss, ann, bob = await open_table("boss ann bob", cards=None, admins=ADMINS)
    await dealer.play((boss, "!admin tournament open"), (ann, "!enter"), (bob, "!enter"))
    await dealer.play((boss, "!admin tournament start"))
    await dealer.wait(10, boss)
    assert heard(boss, "the tournament is starting") and not heard(boss, "entered")


async def test_a_guest_who_was_offline_at_the_start_finds_their_seat(open_table, irc_client):
    dealer, ann, bob, cy = await open_table("ann bob cy", cards=None, plan=WEEKLY)
    await dealer.play((ann, "!enter"), (bob, "!enter"), (cy, "!enter"))
    await cy.quit()
    await dealer.settle(ann, bob)
    await dealer.wait(3 * HOUR + 120, ann)
    cy = await irc_client(dealer.server, "cy")
    await dealer.play((cy, "!enter"))
    await dealer.wait(5, cy)
    assert heard(cy, "You are in the tournament")
