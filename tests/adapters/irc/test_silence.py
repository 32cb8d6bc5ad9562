"""The dealer says nothing on IRC while another process may have taken over."""

import math

from tests.rigs.irc_client import until


async def test_lines_wait_until_the_lease_is_confirmed_again(open_table):
    dealer, ann = await open_table("ann")
    await dealer.deal(ann)
    dealer.service.lease.confirm(until=0)
    assert await dealer.play((ann, "!hit")) == []
    dealer.service.lease.confirm(until=math.inf)
    await dealer.wait(1, ann)
    await ann.hears("2♠")


async def test_refusals_from_an_outage_are_not_said_after_it(open_table):
    dealer, ann = await open_table("ann")
    await dealer.deal(ann)
    dealer.service.committer.stop_clocks()
    dealer.service.lease.confirm(until=0)
    await dealer.play((ann, "!hit"), (ann, "!top"))
    dealer.service.lease.confirm(until=math.inf)
    dealer.service.committer.start_clocks()
    await dealer.wait(1, ann)
    await dealer.play((ann, "!hit"))
    await ann.hears("2♠")
    assert not any("Play is paused" in line for line in ann.heard())


async def test_a_replaced_dealer_leaves_without_its_queued_lines_or_a_farewell(open_table):
    dealer, ann = await open_table("ann")
    await dealer.deal(ann)
    before = len(ann.lines)
    dealer.service.lease.confirm(until=0)
    await dealer.play((ann, "!hit"), (ann, "!help"))
    dealer.service.lease.lose()
    await dealer.wait(1, ann)
    await dealer.stop()
    await until(lambda: ann.lines[-1].command == "QUIT")
    [only] = [line for line in ann.lines[before:] if line.nick == "dealer"]
    assert "Back soon" not in only.text
