"""The optional /health and /metrics endpoint."""

import contextlib
import logging
from collections.abc import AsyncIterator, Iterator

from aiohttp import web
from prometheus_client import CollectorRegistry, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.exposition import choose_encoder
from prometheus_client.registry import Collector

from bot.api.plan import StartError
from bot.config import Monitoring
from bot.table_service import TableService
from bot.tools.standby import Standby

log = logging.getLogger(__name__)

_GAUGES = {
    "leader": "1 for a leader, and 0 for a standby",
    "frozen": "1 while nothing can be saved",
    "casinos": "Casinos in memory",
    "tables": "Tables of the casinos in memory",
    "stuck": "Tables that a fault keeps from moving on",
    "seated": "Seats taken",
    "channels_connected": "Table channels in which the bot can speak",
    "channels_cut_off": "Table channels in which it cannot",
    "offline": "Platforms and networks that cannot be reached",
}
_COUNTERS = {
    "requests": "Commands taken",
    "rounds": "Rounds settled",
    "commits": "Commits",
    "failed_commits": "Attempts to commit that failed",
}


@contextlib.asynccontextmanager
async def serving(process: TableService | Standby, settings: Monitoring) -> AsyncIterator[None]:
    def leads() -> bool:
        return not isinstance(process, Standby) or process.leads

    class Figures(Collector):
        def collect(self) -> Iterator[Metric]:
            status = process.status()._asdict() | {"leader": leads()}
            for name, about in _GAUGES.items():
                yield GaugeMetricFamily(f"holecard_{name}", about, status[name])
            for name, about in _COUNTERS.items():
                yield CounterMetricFamily(f"holecard_{name}", about, status[name])

    registry = CollectorRegistry()
    registry.register(Figures())
    ProcessCollector(registry=registry)

    async def metrics(request: web.Request) -> web.Response:
        encode, kind = choose_encoder(request.headers.get("Accept", ""))
        return web.Response(body=encode(registry), headers={"Content-Type": kind})

    async def health(request: web.Request) -> web.Response:
        status = process.status()
        heard = bool(status.channels_connected or not (status.channels_cut_off or status.offline))
        ok = heard and not (status.frozen or status.stuck)
        answer = {"ok": ok, "role": "leader" if leads() else "standby", **status._asdict()}
        return web.json_response(answer, status=200 if ok else 503)

    app = web.Application()
    app.add_routes([web.get("/metrics", metrics), web.get("/health", health)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, settings.host, settings.port).start()
        except OSError as error:
            raise StartError(
                f"[monitoring]: cannot listen: {error.strerror}. Check `host`, and give each "
                "process on this machine a `port` of its own"
            ) from None
        log.info("/health and /metrics are at %s port %d", settings.host, settings.port)
        yield
    finally:
        await runner.cleanup()
