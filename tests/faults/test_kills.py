from tests.faults.kills import Ordeal


async def test_neither_kill_9_nor_sigterm_loses_or_repeats_anything(irc_server, tmp_path):
    async with Ordeal.set_up(irc_server(), tmp_path, seed=1) as ordeal:
        for _ in range(3):
            await ordeal.kill()
        await ordeal.terminate()
        ordeal.check_history()
    assert ordeal.tally["results seen"] >= 5
