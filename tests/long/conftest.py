"""Tests that take minutes, and are skipped unless HOLECARD_LONG is set.

HOLECARD_LONG=1 scripts/test tests/long       runs them at their full size
HOLECARD_LONG=0.1 scripts/test tests/long     runs them at a tenth of it
"""

import math
import os

import pytest

from tests.rigs.irc_fixtures import irc_client, irc_server  # noqa: F401


@pytest.fixture(autouse=True)
def scaled():
    """`scaled(200)` is the share of 200 that HOLECARD_LONG asks for, rounded up."""
    share = float(os.getenv("HOLECARD_LONG") or 0)
    if not share:
        pytest.skip("set HOLECARD_LONG=1 to run the long tests")
    return lambda full_size: math.ceil(share * full_size)
