"""One evening in a channel, as a latecomer, a loser and the winner hear it."""

import re

from tests.adapters.irc.test_tournament import transcript
from tests.rigs.irc_entrants import ADMINS, ENDED, NICKS, Entrant, usual_bet


def in_private(client):
    return "\n".join(client.heard(private=True))


async def test_each_is_told_what_concerns_them(open_table):
    dealer, boss, late, loser, silent, *others = await open_table(
        " ".join(["boss", "late", "loser", "silent", *NICKS[:6]]), cards=None, admins=ADMINS
    )
    await dealer.play((boss, "!admin casino tournament_times fri 20:00"))
    await dealer.play((boss, "!admin tournament open"))
    for client in (loser, silent, *others):
        await dealer.play((client, "!enter"))
    for number, client in enumerate(others):
        Entrant(client, usual_bet(number), dealer.clock, think=3)
    Entrant(loser, "all", dealer.clock, think=3)._stops_at = 22
    boss.say("!admin tournament start")

    async def until(said):
        for _ in range(3600):
            if said():
                return
            await dealer.tick(1, boss, late, loser, *others)
        raise AssertionError("it is never said")

    await until(lambda: "Qualifier, hand 2" in transcript(late))
    Entrant(late, 20, dealer.clock, think=3)
    late.say("!bet 20")
    await until(lambda: "!solo deals you a private hand" in in_private(loser))
    loser.on_dealer = None
    loser.say("!solo")
    await until(lambda: ENDED.search(transcript(boss)))
    silent.say("!balance")
    await dealer.wait(10, boss, silent, late, loser)

    evening = transcript(boss)
    assert "you can still !enter, with 980" in evening
    assert "for 1 missed hand. You have 980 tournament chips" in in_private(late) + evening
    assert "finish the tournament in 8th place, with 1 point" in in_private(loser)
    assert re.search(r"Dealer .*\(bet 5\)|\(bet 5\).*Dealer", in_private(loser))
    assert "You played no hand" in evening and in_private(silent) == ""
    assert re.search(r"(\w+) wins the tournament! Final stacks: \1 .* 1st \1 \(11 points", evening)
    dealer.books()
