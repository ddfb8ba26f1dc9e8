"""What this process counts. Nothing is served unless the operator asks; see docs/deploying.md."""

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    disable_created_metrics,
    start_http_server,
)

from idiot.service.metrics import Metrics

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)

ROOMS = Gauge("idiot_rooms", "Rooms in memory.", registry=REGISTRY)
SOCKETS = Gauge("idiot_sockets", "Sockets that are in a room.", registry=REGISTRY)
MOVES = Counter("idiot_moves", "Moves saved, people's and bots'.", registry=REGISTRY)
SAVE_SECONDS = Histogram(
    "idiot_save_seconds",
    "How long a change waited for the database to commit it.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
    registry=REGISTRY,
)
REFUSALS = Counter("idiot_refusals", "Refusals sent.", ["code"], registry=REGISTRY)
DROPPED = Counter("idiot_dropped_clients", "Clients that stopped reading.", registry=REGISTRY)
EXPERT_MOVES = Counter(
    "idiot_expert_moves",
    "Moves that expert has searched for.",
    registry=REGISTRY,
)


class PrometheusMetrics(Metrics):
    def rooms(self, change: int) -> None:
        ROOMS.inc(change)

    def sockets(self, change: int) -> None:
        SOCKETS.inc(change)

    def saved(self, seconds: float, moves: int) -> None:
        SAVE_SECONDS.observe(seconds)
        MOVES.inc(moves)

    def refused(self, code: str) -> None:
        REFUSALS.labels(code).inc()

    def expert_moved(self) -> None:
        EXPERT_MOVES.inc()


def serve(host: str, port: int) -> None:
    """Serve the metrics on their own port, so that the game's proxy does not publish them."""
    disable_created_metrics()  # type: ignore[no-untyped-call]
    start_http_server(port, host, REGISTRY)
