"""Things to do later, on somebody's clock."""

from collections.abc import Callable
from math import inf


class Timers:
    """Calls things later.

    A timer is known by its callback and arguments: setting it again moves it.
    """

    def __init__(self) -> None:
        #: When the next one fires.
        self.due = inf
        self._times: dict[tuple[Callable[..., None], tuple[object, ...]], float] = {}

    def set(self, at: float, callback: Callable[..., None], *arguments: object) -> None:
        timer = callback, arguments
        was_next = self._times.get(timer) == self.due
        self._times[timer] = at
        if at <= self.due:
            self.due = at
        elif was_next:
            self.due = min(self._times.values())

    def cancel(self, callback: Callable[..., None], *arguments: object) -> None:
        if self._times.pop((callback, arguments), None) == self.due:
            self.due = min(self._times.values(), default=inf)

    def cancel_all(self, callback: Callable[..., None]) -> None:
        """Whatever its arguments."""
        for each, arguments in [timer for timer in self._times if timer[0] == callback]:
            self.cancel(each, *arguments)

    def fire_next(self) -> None:
        callback, arguments = min(self._times, key=self._times.__getitem__)
        self.cancel(callback, *arguments)
        callback(*arguments)
