"""How a request to Discord fails, and when to try it again."""

import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.api.phrase import printable
from bot.limits import Backoff

REQUEST_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""What a request can raise through no fault of this program."""
LOGIN_ERRORS = (*REQUEST_ERRORS, discord.ConnectionClosed, discord.GatewayNotFound)

UNKNOWN_CHANNEL = 10003
MISSING_ACCESS = 50001
ARCHIVED_THREAD = 50083
LOCKED_THREAD = 160005
_UNKNOWN_MESSAGE = 10008
_OLD_MESSAGE_EDITED_TOO_OFTEN = 30046
_OPENING_DMS_TOO_FAST = 40003
_DMS_CLOSED = (50007, 50278)
"""These codes mean that the person takes no DMs from the bot, or shares no server with it."""


def describe(error: BaseException) -> str:
    """Describe an error for the log.

    A network error's own text is left out, because it may hold a URL with an interaction's token.
    """
    if isinstance(error, discord.HTTPException):
        # The text names each faulty field of a payload. From a proxy it may be a whole web page.
        said = printable(textwrap.shorten(error.text, 500))
        return f"HTTP {error.status}, code {error.code}" + (f": {said}" if said else "")
    if isinstance(error, discord.RateLimited):
        return f"rate limited for {error.retry_after:.0f} s"
    if isinstance(error, discord.ConnectionClosed):
        return f"closed with code {error.code}"
    return type(error).__name__


@contextmanager
def logged(log: Callable[..., None], consequence: str) -> Iterator[None]:
    """Log a failed request, and go on after the block."""
    try:
        yield
    except REQUEST_ERRORS as error:
        log("%s: %s", consequence, describe(error))


def code_of(error: BaseException | None) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_temporary(error: BaseException) -> bool:
    """Whether the same request may succeed later."""
    if not isinstance(error, discord.HTTPException) or error.code == _OPENING_DMS_TOO_FAST:
        return True
    return error.status == 429 or error.status >= 500


def is_forbidden(error: BaseException) -> bool:
    """Whether the bot may not write to this channel or person, whatever the message.

    Discord bans a bot that meets many of these, so they are never retried by the clock.
    """
    if not isinstance(error, discord.HTTPException) or is_temporary(error):
        return False
    return error.status in (401, 403) or error.code in (LOCKED_THREAD, *_DMS_CLOSED)


def is_bad_request(error: BaseException) -> bool:
    """Whether Discord will not take this message, although it may take another."""
    return not (is_temporary(error) or is_forbidden(error))


def is_uneditable(error: BaseException) -> bool:
    """Whether the message can no longer be edited, so that a new one has to be posted."""
    return code_of(error) in (_UNKNOWN_MESSAGE, _OLD_MESSAGE_EDITED_TOO_OFTEN, ARCHIVED_THREAD)


def retry_backoff() -> Backoff:
    return Backoff(first=1, longest=30)


def wait_after(error: BaseException | None, backoff: Backoff) -> float:
    """Count a failure, and return the seconds until the next try: no fewer than Discord asks."""
    asked = error.retry_after if isinstance(error, discord.RateLimited) else 0
    return max(backoff.failed(), asked)
