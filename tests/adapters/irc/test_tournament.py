"""A tournament of 30, three of whom enter and never say another word."""

import asyncio
import re

from tests.rigs import irc_entrants
from tests.rigs.irc_entrants import ABSENT, ADMINS, ENDED, NICKS, SECRET_BET, TiedEntrant
from tests.rigs.irc_players import turns_lost
from tests.rigs.irc_program import Program


def transcript(client):
    return "\n".join(client.heard()).replace("\u200b", "")


async def test_it_takes_under_25_minutes_at_the_default_pace(open_table):
    table = {"dm_prompts": "true"}
    dealer, boss, *clients = await open_table(
        " ".join(["boss", *NICKS]), cards=None, table=table, burst=4, admins=ADMINS
    )
    assert await irc_entrants.hold_tournament(dealer, boss, clients) < 25 * 60
    sign_up, _, rest = transcript(boss).partition("The qualifier: ")
    qualifier, _, final = rest.partition("The final: ")
    assert all(nick in sign_up for nick in NICKS) and len(sign_up.splitlines()) <= 10
    assert "!bet 20" not in sign_up and " to bet" not in qualifier  # the rules come first
    assert "ann0, ann1, ann2 are out, after five hands without a word" in qualifier
    assert turns_lost(final.splitlines()) == 0
    assert {player["score"] for player in dealer.books().values()} == {"0.00"}


async def test_it_is_played_out_through_a_kill_in_each_stage(irc_server, irc_client, tmp_path):
    server = irc_server()
    boss, *clients = await asyncio.gather(*(irc_client(server, n) for n in ["boss", *NICKS]))
    table = {"rules": "vegas", "bet_seconds": 2.5, "turn_seconds": 2.5}
    with Program(server, tmp_path, {"burst": 0, "admins": ADMINS}, table) as program:

        async def kill_at(words):
            boss.on_dealer = lambda text: re.search(words, text) and program.process.kill()
            await boss.hears(words, patience=90)
            boss.on_dealer = None
            await boss.expect("QUIT", nick="dealer")
            program.kill()
            program.start()
            await boss.expect("JOIN", nick="dealer")

        await boss.expect("JOIN", nick="dealer")
        boss.say("!admin tournament open")
        await boss.hears("A tournament starts")
        for client in clients:
            client.say("!enter")
        await boss.hears("You have each entered")
        boss.say("!tournament")
        await kill_at("30 entrants")

        entrants = {
            c.nick: TiedEntrant(c, irc_entrants.usual_bet(n))
            for n, c in enumerate(clients[ABSENT:])
        }
        boss.say("!admin tournament start")
        await kill_at("Qualifier, hand 5")
        sly = entrants[
            re.search(r"The final: (\w+)", await boss.hears("The final", patience=90))[1]
        ]
        sly.secret_hand = 5
        await kill_at("bets in secret")
        await boss.hears(ENDED.pattern, patience=90)
        books = program.audit()

    final = transcript(boss).partition("The final: ")[2]
    first_cut, _, rest = final.partition("Final, hand 5")
    assert "the cut waits a hand" in first_cut and " is cut" not in first_cut
    hidden = re.split(r"Dealer (?!\?\?)", rest)[0]
    assert f"{sly.client.nick} bets in secret" in hidden
    assert not re.search(rf"\b({SECRET_BET}|{SECRET_BET // 2})\b", hidden)
    assert f"{sly.client.nick} had bet {SECRET_BET} in secret" in rest
    assert not re.search(rf"(?<![\d:.,]){SECRET_BET}(00)?\b", program.log.read_text())
    assert "Traceback" not in program.log.read_text()
    assert "are out, after five hands without a word" in transcript(boss)
    assert {float(player[key]) for player in books.values() for key in ("chips", "score")} == {0}
