"""Two real processes hand a table over. Slower faults are in tests/long."""

from tests.rigs.standby_pair import finish, pair  # noqa: F401


async def test_a_standby_takes_over_after_a_kill_and_after_a_stop(pair, postgres_url):  # noqa: F811
    first, second, ann, hand = await pair(postgres_url)
    await first.becomes("leader")
    assert "holecard_leader 1.0" in first.get("/metrics")
    assert "holecard_leader 0.0" in second.get("/metrics")
    assert second.run("health").returncode == 0
    assert "connecting" not in second.log() and "Opened" not in second.log()

    first.kill()
    await ann.hears(hand)
    await second.becomes("leader")
    assert second.log().count("waits as a standby") == 1

    first.start()
    await first.becomes("standby")
    await second.stop()
    await ann.hears("The dealer is stepping away")
    await ann.hears(hand)
    await finish(ann, first)

    second.start()
    await second.becomes("standby")
    await second.stop()
    await first.becomes("leader")
