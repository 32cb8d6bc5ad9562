"""`holecard health`: ask the running bot's /health, for a container's health check."""

import contextlib
import http.client

from bot.config import Monitoring

_SECONDS = 5
_LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def ask(settings: Monitoring) -> tuple[bool, str]:
    """Return whether the bot is well, and its JSON. Raises ValueError if it does not answer."""
    host = _LOOPBACK.get(settings.host, settings.host)
    try:
        with contextlib.closing(http.client.HTTPConnection(host, settings.port, _SECONDS)) as bot:
            bot.request("GET", "/health")
            answer = bot.getresponse()
            return answer.status == 200, answer.read(10_000).decode(errors="replace")
    except (OSError, http.client.HTTPException) as error:
        raise ValueError(f"no answer from {host} port {settings.port}: {error}") from None
