import asyncio

import pytest

from bot.cli import main
from tests.rigs.house import DISCORD, MAIN, table


@pytest.fixture
def run_import(tmp_path, capfd):
    """Without content, no file is named."""

    def run(content, *flags, db=tmp_path / "new.db", status=0):
        file = tmp_path / "balances"
        if content is not None:
            file.write_bytes(content if isinstance(content, bytes) else content.encode())
        exited = main(["import", *[str(file)] * (content is not None), "--db", str(db), *flags])
        said = "".join(capfd.readouterr())
        assert exited == status, said
        return said

    return run


@pytest.fixture
async def lounge(open_house, run_import):
    """A casino on both platforms, and a way to import into it from beside the event loop."""
    house = await open_house(tables=[table("main", [MAIN, DISCORD], rules="lounge")])

    async def run(*args, **kwargs):
        return await asyncio.to_thread(run_import, *args, db=house.path, **kwargs)

    return house, run
