"""Prometheus metrics. They have a port of their own, which is closed unless asked for."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

registry = CollectorRegistry()
ProcessCollector(registry=registry)

sockets = Gauge("mudan_sockets", "Open sockets", registry=registry)
tables = Gauge("mudan_tables", "Tables that this node runs", registry=registry)
seated = Gauge("mudan_seated", "People seated at those tables", registry=registry)
storage_failing = Gauge("mudan_storage_failing", "1 while the database fails", registry=registry)
set_aside = Gauge("mudan_set_aside", "Damaged rows found since the start", registry=registry)
actions = Counter("mudan_actions", "Actions by people", registry=registry)
hands = Counter("mudan_hands", "Finished hands", registry=registry)
refusals = Counter("mudan_refusals", "Messages answered with an error", registry=registry)
cut_off = Counter("mudan_cut_off", "Sockets dropped for not reading", registry=registry)
timed_out = Counter("mudan_timed_out", "Sockets dropped for silence", registry=registry)
turned_away = Counter("mudan_turned_away", "Newcomers refused as too many", registry=registry)
steps = Counter("mudan_steps", "Table steps committed", registry=registry)
commit_seconds = Histogram("mudan_commit_seconds", "Time of a group commit", registry=registry)
ai_hurried = Counter("mudan_ai_hurried", "AI decisions made at effort 0", registry=registry)
ai_seconds = Histogram("mudan_ai_seconds", "Wait for an AI player's answer", registry=registry)


def committed(count: int, seconds: float) -> None:
    steps.inc(count)
    commit_seconds.observe(seconds)
