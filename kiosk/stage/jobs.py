"""Slow work that a scene is waiting for, which is done on another thread."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any, TypeVar

from kiosk.stage.timers import Timers

T = TypeVar("T")

#: Seconds from one look for finished jobs to the next.
POLL = 0.02


class Jobs:
    """Hands each result to its scene, on the game's thread, while that scene is on top.

    Each job has a topic. A newer one on the same topic replaces it.
    """

    def __init__(self, worker: Executor, timers: Timers, now: Callable[[], float]) -> None:
        self._worker = worker
        self._timers = timers
        self._now = now
        self._pending: dict[object, tuple[Future[Any], Callable[[Any], None]]] = {}

    @property
    def any_pending(self) -> bool:
        return bool(self._pending)

    def start(self, topic: object, job: Callable[[], T], then: Callable[[T], None]) -> None:
        self.wait_for(topic, self._worker.submit(job), then)

    def wait_for(self, topic: object, result: Future[T], then: Callable[[T], None]) -> None:
        self._pending[topic] = result, then
        self._timers.set(self._now(), self._collect)

    def cancel(self, topic: object) -> None:
        self._pending.pop(topic, None)

    def _collect(self) -> None:
        for topic in [topic for topic, (result, _) in self._pending.items() if result.done()]:
            result, then = self._pending.pop(topic)
            then(result.result())
        if self._pending:
            self._timers.set(self._now() + POLL, self._collect)
