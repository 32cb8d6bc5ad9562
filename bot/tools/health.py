"""`holecard health`: ask the running bot's /health, for a container's health check."""

import contextlib
import http.client

from bot.api.phrase import printable
from bot.config import Monitoring
from bot.config_file.loader import MONITORING_VARIABLE

_SECONDS = 5
_LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def main(monitoring: Monitoring | None) -> int:
    if monitoring is None:
        raise ValueError(f"this needs a [monitoring] section, or {MONITORING_VARIABLE}=true")
    host, port = _LOOPBACK.get(monitoring.host, monitoring.host), monitoring.port
    try:
        with contextlib.closing(http.client.HTTPConnection(host, port, _SECONDS)) as bot:
            bot.request("GET", "/health")
            answer = bot.getresponse()
            text = answer.read(10_000).decode(errors="replace")
    except (OSError, http.client.HTTPException) as error:
        raise ValueError(f"no answer from {host} port {port}: {error}") from None
    print(printable(text))
    return 0 if answer.status == 200 else 1
