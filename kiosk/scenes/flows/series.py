"""A flow of several matches in a row, which outlasts a power cut inside one or between two.

All that a series knows is in its `progress`, which is stored. A match's outcome is added to
that in the very write that ends the match. So after a power cut there is either a
saved match, which names its flow, or progress alone, from which `carry_on` shows what is next.

A series is never lost by being left: it is only set aside, until its own menu takes it up again.

`examples/best_of_three.py` is a whole one.
"""

import logging
from abc import abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar, Generic, Self, TypeVar

import msgspec

from kiosk.display.views import Option
from kiosk.scenes.flows.ending import show_result
from kiosk.scenes.flows.flow import Flow
from kiosk.scenes.match.real_game import Ending
from kiosk.scenes.match.saved import SavedGame
from kiosk.stage.stage import Stage
from kiosk.store.records import Change, keep_flow, set_flow_aside

log = logging.getLogger(__name__)

Progress = TypeVar("Progress")


class Series(Flow, Generic[Progress]):
    """Several matches in a row. One series of each kind can be unfinished at a time."""

    #: The frozen type of its progress, with limits that msgspec can check. It may hold boxers' ids,
    #: but nothing else about a child. When one is erased, its id is replaced by an empty string.
    progress_type: ClassVar[Any]
    #: How long a result waits for a press, if not as long as any other game's.
    result_seconds: ClassVar[float | None] = None
    _last_read: tuple[str, Progress] | None = None

    @abstractmethod
    def advanced_by(self, saved: SavedGame) -> Progress | None:
        """The progress once this match has been played out; None if that ends the series."""

    @abstractmethod
    def resume_option(self) -> Option:
        """The card that offers to take it up again between two matches."""

    @classmethod
    def unfinished(cls, stage: Stage) -> Self | None:
        """The stored series of this kind, if there is one that can be read."""
        series = cls(stage)
        try:
            return series if series.is_under_way and series.progress is not None else None
        except msgspec.DecodeError:
            log.warning("The unfinished %s cannot be read, and is dropped", cls.kind)
            series.keep(None)
            return None

    @classmethod
    def of_match(cls, stage: Stage, saved: SavedGame) -> Self | None:
        return cls.unfinished(stage)

    @property
    def is_under_way(self) -> bool:
        return self.kind in self.stage.store.records.flows

    @property
    def is_waiting(self) -> bool:
        """Whether the cabinet should offer it, in place of the main menu."""
        return not self._is_set_aside

    @property
    def _is_set_aside(self) -> bool:
        return self.kind in self.stage.store.records.set_aside

    @property
    def progress(self) -> Progress:
        """Read from the store each time, so that a child who has been erased cannot come back."""
        text = self.stage.store.records.flows[self.kind]
        if self._last_read is None or self._last_read[0] != text:  # checking it may be slow
            self._last_read = text, msgspec.json.decode(text, type=self.progress_type)
        return self._last_read[1]

    def start(self, progress: Progress) -> None:
        self.keep(progress)
        self.take_up()

    def take_up(self) -> None:
        self.stage.store.change(set_flow_aside(self.kind, False))
        self.carry_on()

    def set_aside(self) -> None:
        self.stage.store.change(set_flow_aside(self.kind, True))

    def leave(self) -> None:
        self.set_aside()
        self.stage.go_home()

    def keep(self, progress: Progress | None) -> None:
        """Store new progress between matches. With None, the series is over."""
        self.stage.store.change(self.keeping(progress))

    def keeping(self, progress: Progress | None) -> Change:
        text = None if progress is None else msgspec.json.encode(progress).decode()
        return keep_flow(self.kind, text)

    def reaching(self, progress: Progress | None) -> list[Change]:
        """The changes for having got this far. A series that has prizes adds them."""
        return [self.keeping(progress)]

    def record(self, saved: SavedGame) -> Iterable[Change]:
        """A match that is given up does not count."""
        return self.reaching(self.advanced_by(saved)) if saved.match.outcome else []

    def after_match(self, ending: Ending | None) -> None:
        def go_on() -> None:
            is_on = self.is_under_way and not self._is_set_aside
            (self.carry_on if is_on else self.stage.go_home)()

        if ending is None:
            go_on()
        else:
            show_result(self.stage, ending, go_on, self.result_seconds)
