"""Whole games in a pseudo-language leave no English behind, and stay within IRC's lines."""

import pytest

from tests.rigs import languages
from tests.rigs.irc_dealer import CHANNEL
from tests.rigs.languages import PSEUDO, english_in, greek

NAMES = "utc ann bob main home blackjack irc"
TENS = "TS " * 200


@pytest.fixture
def pseudo(tmp_path):
    return {"casino": {"language": PSEUDO}, "languages": languages.folder(tmp_path)}


def everything(*clients):
    return [line for c in clients for line in (*c.heard(), *c.heard(private=True))]


async def test_a_round_a_private_hand_and_what_one_looks_up(open_table, pseudo):
    dealer, ann, bob = await open_table("ann bob", plan=pseudo, table={"dm_prompts": "true"})
    await dealer.deal(ann, bob)
    assert "ann (13): !hit !stand" in ann.heard()[-1]
    await dealer.play((bob, "!hit"), (ann, f"!{greek('hit')}"), (ann, "!stand"), (bob, "!stand"))
    assert greek("loses") in ann.heard()[-1]
    for text in ("table", "who", "rules", "balance", "stats", "top", "season", "tables", "bet x"):
        await dealer.play((bob, f"!{text}"))
    await dealer.wait(200, ann, bob)
    for text in ("leave", "solo 10", greek("stand"), "nonsense"):
        ann.whisper(text)
        await dealer.settle(ann)
    assert english_in(everything(ann, bob), NAMES) == {}


async def test_a_crowd(open_table, pseudo):
    table = {"rules": "crowd", "turns": "common"}
    dealer, ann, bob = await open_table("ann bob", cards="8S TH 5D 9C 4C", plan=pseudo, table=table)
    await dealer.deal(ann, bob)
    await dealer.play((ann, "!hit"), (bob, "!stand"), (ann, "!table"), (ann, "!stand"))
    await dealer.wait(100, ann, bob)
    assert dealer.service.status().rounds == 1
    assert english_in(everything(ann, bob), NAMES) == {}


async def test_a_tournament(open_table, pseudo):
    admins = ("mask:ann!*@127.0.0.1", "mask:ann!*@localhost")
    dealer, ann, bob = await open_table("ann bob", cards=TENS, plan=pseudo, admins=admins)
    await dealer.play((ann, "!admin tournament open"), (ann, "!enter"), (bob, "!enter"))
    await dealer.play((ann, "!admin tournament start"), (bob, "!tournament"))
    for _ in range(40):
        for text in ("!bet 20", "!bet 20", "!stand", "!stand"):
            ann.say(text)
            bob.say(text)
            await dealer.settle(ann, bob)
        if not dealer.seated():
            break
    assert dealer.service.status().rounds > 3 and not dealer.seated()
    assert english_in(everything(ann, bob), NAMES) == {}


async def test_private_lines_follow_the_player(open_table, pseudo):
    dealer, ann = await open_table("ann", plan=pseudo | {"casino": {}})
    await dealer.play((ann, f"!language {PSEUDO}"), (ann, "!solo 10"), (ann, "!rules"))
    assert english_in(ann.heard(private=True), NAMES) == {}
    assert "decks" in ann.heard()[-1] and dealer.service.language_at(CHANNEL).code == "en"
