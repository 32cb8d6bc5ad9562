from tests.faults.kills import Ordeal


async def test_200_kills_in_mid_play_lose_and_repeat_nothing(irc_server, tmp_path, scaled):
    """After each stop, the Ordeal holds the database against what onlookers saw, and audits it."""
    async with Ordeal.set_up(irc_server(), tmp_path, seed=1) as ordeal:
        for _ in range(scaled(200)):
            await ordeal.kill()
        for _ in range(scaled(5)):
            await ordeal.terminate()
        ordeal.check_history()
    print(*(f"{name}: {count:,}" for name, count in ordeal.tally.items()), sep="\n")
    assert ordeal.tally["results seen"] >= ordeal.tally["kills"] == scaled(200)
