"""Private lines that the server refuses."""

import pytest

from bot.adapters.irc_support.server.line_socket import LINE_BYTES
from bot.api.keys import private_place
from bot.api.phrase import Template
from tests.rigs.irc_dealer import CHANNEL

TWO_DEALS = "6D AH 7C 8D 2S 6D AH 7C 8D 2S"
PROMPT = "ann (13): !hit !stand"
ACCEPT = (
    "ann: My private messages do not reach you. To let them through, type /accept dealer or remove"
    " the user mode that blocks them, such as +g or +R."
)
THROTTLED = "ann: The network does not let me message you privately just now."
CROWD = {"rules": "crowd", "turns": "common"}


def hand_lines(lines):
    return [line.removeprefix("ann (solo): ") for line in lines if line.startswith("ann (solo): ")]


async def blocking(open_table, nicks="ann", **options):
    options.setdefault("cards", TWO_DEALS)
    dealer, ann, *others = await open_table(nicks, "inspircd", **options)
    await ann.do("MODE ann +g")
    return dealer, ann, *others


@pytest.mark.parametrize(
    ("kind", "mode"), [("inspircd", "+g"), ("inspircd", "+R"), ("ngircd", "+b")]
)
@pytest.mark.parametrize("burst", [0, 4], ids=["unpaced", "paced"])
async def test_a_blocked_hand_and_the_next_are_played_in_the_channel(open_table, kind, mode, burst):
    dealer, ann = await open_table("ann", kind, cards=TWO_DEALS, burst=burst)
    await ann.do(f"MODE ann {mode}")
    for text in ("!solo 50", "!hit", "!stand", "!solo 10"):
        ann.say(text)
        await dealer.wait(10, ann)
    dealt, drawn, settled, again = hand_lines(ann.heard())
    assert "Welcome!" in dealt and dealt.endswith(f"ann 6♦ 7♣ (bet 50) | {PROMPT}")
    assert drawn == "ann draws 2♠ | ann (15): !hit !stand"
    assert "ann loses 50, has 50" in settled and again.endswith(f"(bet 10) | {PROMPT}")
    assert ann.heard().count(ACCEPT) == 1 and len(ann.heard()) == 5


@pytest.mark.parametrize(
    ("refusal", "why"),
    [
        ("531 dealer ann :You are not permitted to send private messages to this user", [ACCEPT]),
        ("486 dealer :You must identify to a registered nick to private message Ann", [ACCEPT]),
        ("987 dealer ANN :A numeric that is not invented yet", [ACCEPT]),
        ("FAIL PRIVMSG NOT_NOW ann :Not now", [ACCEPT]),
        ("707 dealer ann :Targets changing too fast, message dropped", [THROTTLED]),
        ("439 dealer ann :Target change too fast. Please wait 9 seconds.", [THROTTLED]),
        ("401 dealer ann :No such nick", []),
    ],
)
async def test_any_refusal_moves_the_hand(open_table, refusal, why):
    dealer, ann = await open_table("ann", relayed=True)
    dealer.relay.refuse("PRIVMSG ann", f":irc.test {refusal}")
    *said, hand = sorted(await dealer.play((ann, "!solo 10")), key=lambda line: "(solo)" in line)
    assert said == why and hand.startswith("ann (solo): ") and hand.endswith(PROMPT)


async def test_an_error_about_something_else_leaves_the_hand_private(open_table):
    dealer, ann = await open_table("ann")
    await dealer.play((ann, "!solo 10"))
    for error in ("433 dealer ann :Nickname in use", "401 dealer bob :Nobody but ann"):
        dealer.connection.socket.data_received(f":irc.test {error}\r\n".encode())
    assert await dealer.play((ann, "!hit")) == []
    assert len(ann.heard(private=True)) == 2


async def test_accepting_the_bot_makes_the_hand_private_again(open_table):
    dealer, ann = await blocking(open_table)
    await dealer.play((ann, "!solo 10"))
    await ann.do("ACCEPT dealer")
    assert await dealer.play((ann, "!solo")) == []
    assert ann.heard(private=True)[-1].endswith(PROMPT)


async def test_blocking_the_bot_is_no_way_out_of_a_hand(open_table):
    dealer, ann = await open_table("ann", "inspircd")
    await dealer.play((ann, "!solo 50"))
    await ann.do("MODE ann +g")
    drawn = hand_lines(await dealer.play((ann, "!hit")))
    assert drawn == ["ann draws 2♠ | ann (15): !hit !stand"]
    await dealer.wait(301, ann)
    assert "ann loses 50, has 50" in hand_lines(ann.heard())[-1]
    assert dealer.books()["ann"]["staked"] == "0.00"


async def test_the_hand_stays_in_its_own_channel_through_a_restart(open_table):
    dealer, ann = await blocking(open_table, channels=(CHANNEL, "irc:home/#side"), wait=False)
    await dealer.connected(2)
    ann.channel = "#side"
    await ann.join()
    await dealer.play((ann, "!solo 10"))
    await dealer.stop()
    await dealer.start(wait=False)
    await dealer.connected(2)
    await dealer.play((ann, "!stand"))
    _, shown_again, settled = hand_lines(ann.heard())
    assert "You hold 6♦ 7♣" in shown_again and "ann loses 10" in settled
    ann.channel = "#blackjack"
    assert ann.heard() == []
    await dealer.play((ann, "!quit"))
    assert dealer.service.recall("solo-channels:irc:home") is None


async def test_the_hand_waits_while_the_bot_is_muted(open_table):
    dealer, ann = await blocking(open_table)
    await ann.do("MODE #blackjack +m")
    assert await dealer.play((ann, "!solo 10")) == []
    await ann.do("MODE #blackjack -m")
    await dealer.settle(ann)
    assert hand_lines(ann.heard())[-1].endswith(PROMPT)


async def test_a_long_line_is_cut_again_for_the_channel(open_table):
    dealer, ann = await blocking(open_table)
    await dealer.play((ann, "!solo 10"))
    (person,) = dealer.service.visitors("irc:home", private_too=True)
    dealer.adapter.announce(private_place(person.identity, 1), Template("{text}")(text="é" * 600))
    await dealer.settle(ann)
    assert "".join(hand_lines(ann.heard())).count("é") == 600
    limit = dealer.adapter.channels.at(CHANNEL).target.limit
    assert max(len(line.encode()) for line in ann.heard()) <= limit < LINE_BYTES


@pytest.mark.parametrize("remedy", ["JOIN #blackjack", "ACCEPT dealer"])
async def test_someone_in_no_channel_loses_at_most_one_hand_unseen(open_table, remedy):
    dealer, ann = await blocking(open_table)
    await ann.do("PART #blackjack")
    for _ in range(3):
        ann.whisper("solo 10")
        await dealer.wait(400, ann)
    assert dealer.service.status().rounds == 1
    await ann.do(remedy, "PRIVMSG dealer :balance")
    await dealer.settle(ann)
    said = " ".join(ann.heard() + ann.heard(private=True))
    assert said.count("ann loses 10, has 90") == said.count("Nothing was bet") == 1


@pytest.mark.parametrize("line", ["#blackjack :!history", "#blackjack :!chart", "dealer :balance"])
async def test_a_private_answer_is_explained_each_time_but_never_made_public(open_table, line):
    dealer, ann = await blocking(open_table)
    await dealer.play((ann, "!bet 10"), (ann, "!stand"))
    before = len(ann.heard())
    for _ in range(2):
        ann.send(f"PRIVMSG {line}")
        await dealer.settle(ann)
    assert ann.heard()[before:] == [ACCEPT, ACCEPT]


async def test_one_of_a_crowd_is_answered_in_the_channel(open_table):
    dealer, ann, bob = await blocking(open_table, "ann bob", cards="8S TH 5D 9C", table=CROWD)
    await dealer.deal(ann, bob)
    assert (await dealer.play((ann, "!table")))[0].startswith("ann: Dealer ?? 9♣ | You hold 8♠ 5♦")
    assert len(await dealer.play((ann, "!split"))) == 1
    assert ACCEPT in ann.heard()


async def test_leaving_a_blocked_hand_is_answered_in_the_channel(open_table):
    dealer, ann = await blocking(open_table)
    await dealer.play((ann, "!solo 10"), (ann, "!stand"))
    assert "Cashed out: 90 chips" in "".join(await dealer.play((ann, "!quit")))


async def test_a_blocked_prompt_is_explained_once(open_table):
    dealer, ann = await blocking(open_table, table={"dm_prompts": "true"})
    await dealer.play((ann, "!bet 10"), (ann, "!hit"))
    assert ann.heard().count(ACCEPT) == 1
