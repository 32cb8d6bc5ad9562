"""Voice for players, and a crowd that has none on a server that may drop its lines."""

import pytest

COMMON = {"rules": "crowd", "turns": "common"}
THIRTEEN = "8S TH 5D 9C 4C 2H"
TROUBLE = "The IRC server may drop the moves of a crowd in #blackjack"


def modes_set(client):
    """The dealer's changes, as a member of the channel sees them."""
    changes = (line for line in client.lines if (line.nick, line.command) == ("dealer", "MODE"))
    return [" ".join(line.params[1:]) for line in changes]


async def with_ops(open_table, nicks, kind="ngircd", **options):
    dealer, op, *people = await open_table(f"op {nicks}", kind, **options)
    await op.do("MODE #blackjack +o dealer")
    await dealer.wait(20, op)
    return dealer, op, *people


async def say(dealer, text, *clients):
    """Have each say it, and wait out any change of voice."""
    await dealer.play(*((client, text) for client in clients))
    await dealer.wait(11, *clients)


async def without_ops(open_table, nicks):
    options = {"cards": THIRTEEN, "table": COMMON, "admins": ("mask:op!*@*",)}
    return await open_table(f"op {nicks}", **options)


@pytest.mark.parametrize("kind", ["ngircd", "inspircd"])
async def test_only_voice_that_the_bot_gave_is_taken_back(open_table, kind):
    dealer, op, ann, bob, cy, di = await with_ops(open_table, "ann bob cy di", kind)
    await op.do("MODE #blackjack +v cy")
    await dealer.play((di, "I only watch"))
    await say(dealer, "!join", op, ann, bob, cy)
    assert modes_set(op) == ["+vv ann bob"]
    await ann.rename("anna")
    await say(dealer, "!quit", op, ann, bob, cy)
    assert modes_set(op) == ["+vv ann bob", "-vv anna bob"]


async def test_a_crowd_is_voiced_in_batches_within_the_budget(open_table):
    nicks = [f"p{number}" for number in range(20)]
    dealer, op, *crowd = await with_ops(open_table, " ".join(nicks), table=COMMON, burst=4)
    for client in crowd:
        client.say("!join")
    await dealer.settle(*crowd)
    before = len(op.heard())
    await dealer.wait(1, op)
    assert len(modes_set(op)) + before <= 4
    await dealer.wait(8, op)
    assert [line.split()[0] for line in modes_set(op)] == ["+vvvvv"] * 4  # ngIRCd has MODES=5
    assert {nick for line in modes_set(op) for nick in line.split()[1:]} == set(nicks)


async def test_voice_given_before_a_restart_is_taken_back_after_it(open_table):
    dealer, op, ann, bob = await with_ops(open_table, "ann bob")
    await op.do("MODE #blackjack +v bob")
    await say(dealer, "!join", ann, bob)
    await dealer.stop()
    await dealer.start()
    await op.do("MODE #blackjack +o dealer")
    await dealer.wait(11, op)
    assert modes_set(op) == ["+v ann"]
    await say(dealer, "!quit", ann, bob)
    await op.do()
    assert modes_set(op) == ["+v ann", "-v ann"]
    assert dealer.service.recall("voiced:irc:home/#blackjack") is None


async def test_the_next_holder_of_a_nick_keeps_their_own_voice(open_table, irc_client):
    dealer, op, ann = await with_ops(open_table, "ann")
    await say(dealer, "!join", ann)
    await dealer.play((ann, "!quit"))
    await ann.quit()
    await irc_client(dealer.server, "ann", user="other")
    await op.do("MODE #blackjack +v ann")
    await dealer.wait(11, op)
    assert modes_set(op) == ["+v ann"]


async def test_voice_that_an_operator_takes_is_not_given_again(open_table):
    dealer, op, ann = await with_ops(open_table, "ann")
    await say(dealer, "!join", ann)
    await op.do("MODE #blackjack -v ann")
    await say(dealer, "!quit", ann)
    await say(dealer, "!join", ann)
    assert modes_set(ann) == ["+v ann"]


@pytest.mark.parametrize("silencer", ["+m", "+b *!*player@*"])
async def test_a_seat_is_no_way_around_being_silenced(open_table, silencer):
    dealer, op, ann, bob = await with_ops(open_table, "ann bob")
    await dealer.play((bob, "hello"))
    await say(dealer, "!join", ann)
    await op.do(f"MODE #blackjack {silencer}")
    await dealer.play((ann, "I still have voice"))
    bob.whisper("join")
    await dealer.wait(11, bob)
    assert "bob" in dealer.seated()
    assert modes_set(bob) == ["+v ann", "-v ann"]


@pytest.mark.parametrize(
    "error", ["482 dealer #blackjack :Not an op", "441 dealer ann #blackjack :Gone"]
)
async def test_a_refused_mode_is_not_repeated_and_does_not_pause_play(open_table, caplog, error):
    dealer, _, ann = await with_ops(open_table, "ann", relayed=True)
    dealer.relay.refuse("MODE #blackjack +v", f":irc.test {error}")
    await say(dealer, "!join", ann)
    await say(dealer, "!bet 10", ann)
    assert dealer.relay.sent.count("MODE #blackjack +v ann") == 1
    assert "paused" not in caplog.text


@pytest.mark.parametrize("safe_by", [None, "voice", "ops", "whispering"])
async def test_a_step_is_cut_short_only_for_those_who_are_surely_heard(open_table, safe_by):
    dealer, op, *quick, eve = await without_ops(open_table, "ann bob cy di eve")
    if safe_by == "ops":
        await op.do("MODE #blackjack +o dealer")
    await say(dealer, "!join", *quick, eve)
    (eve.whisper if safe_by == "whispering" else eve.say)("!bet 10")
    await dealer.settle(eve)
    await dealer.play(*((client, text) for text in ("!bet 10", "!stand") for client in quick))
    if safe_by == "voice":
        await op.do("MODE #blackjack +v eve")
    await dealer.wait(10, eve)
    assert dealer.service.in_round("irc:home", dealer.seated()["eve"]) == (safe_by is None)


@pytest.mark.parametrize("has_ops", [False, True])
async def test_an_admin_is_told_once_of_a_crowd_that_cannot_be_voiced(open_table, has_ops):
    dealer, op, *crowd = await without_ops(open_table, "a b c d e f g h i")
    if has_ops:
        await op.do("MODE #blackjack +o dealer")
    await dealer.play(*((client, "!join") for client in crowd))
    await dealer.play((op, "!admin pause"), (crowd[0], "!quit"), (op, "!admin resume"))
    assert " ".join(op.heard() + op.heard(private=True)).count(TROUBLE) == (not has_ops)
