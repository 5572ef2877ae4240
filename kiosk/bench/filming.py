"""Whole games on a mock cabinet, to be watched frame by frame."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from kiosk.arithmetic.pads import button_for
from kiosk.club.classes import MOST_IN_A_CLASS, ClassList
from kiosk.display.views import GameView, Picture, TitleView
from kiosk.engine.rules import Setup
from kiosk.loop.warming import warm_up
from kiosk.scenes.flows.practice import ClassPractice
from kiosk.scenes.flows.tournament import Tournament
from kiosk.store.enrolment import plan
from kiosk.store.records import change_settings
from kiosk.store.settings import Settings
from kiosk.testing.autoplay import is_between_sums, presses, punch
from kiosk.testing.cabinet import MockCabinet

FULL_HD = (1920, 1080)
GAMES = (
    ("Main Event", "Addition", "2 players"),
    ("Head to Head", "Addition", "2 players"),
    ("Ten Thousand", "2 players"),
)
MORE_GAMES = (("Training", "Addition", "Guest"), ("Ten Thousand", "6 players"))
#: From the main menu and back to it, through the menus that those games do not come to.
BROWSING = (
    ("Ten Thousand", "vs Computer", "More seats", "Back", "Back", "Back"),
    ("Boxers", "New boxer", "Back", "Back"),
    ("How to Play", "Back"),
    ("Language", "Deutsch", "Language", "English"),
)
TITLE_SECONDS = 6
#: A quick player's pause between one button and the next.
PRESS_GAP = 0.35

Frame = tuple[Picture, float]


class Filmed(MockCabinet):
    """A mock cabinet that plays itself through its buttons, and yields each frame."""

    def film(self, labels: tuple[str, ...], rate: int) -> Iterator[Frame]:
        """Yield the frames from the main menu through a game, its result and its table."""
        yield from self.browse(labels, rate)
        for move in presses(self):
            for control in move:
                yield from self._push(control, rate)
        while self.status()["scene"] != "menu":
            yield from self._pass(3, rate)
            yield from self._push("select", rate)

    def climb(self, rate: int) -> Iterator[Frame]:
        """Career's map, and a bout on a times table in which every fourth answer is wrong."""
        self._pin_table(7)  # or a guest would have a try-out, on the easiest sums
        yield from self.browse(("Career", "Guest"), rate)
        yield from self._push("p1.roll", rate)
        for right in cycle((True, False, True, True)):
            while is_between_sums(self):
                yield from self._pass(PRESS_GAP, rate)
            if self.status()["scene"] != "game":
                break
            for control in punch(self, right=right):
                yield from self._push(control, rate)
        for control in ("p1.roll", "p1.1"):  # from the result to the map, and from there home
            yield from self._pass(5, rate)
            yield from self._push(control, rate)
        self._pin_table(Settings().pinned_table)

    def browse(self, labels: tuple[str, ...], rate: int) -> Iterator[Frame]:
        """Choose each of these in turn."""
        for label in labels:
            while self.menu()[self._focus()] != label:
                yield from self._push("right", rate)
            yield from self._push("select", rate)

    def teach(self, rate: int) -> Iterator[Frame]:
        """The largest class: a bout of its practice, between two calls, and then its bracket."""
        stage, letters = self._director.stage, tuple(f"{n:03}" for n in range(MOST_IN_A_CLASS))
        if not stage.store.records.classes:
            (enrolment,) = plan([ClassList("3B", letters)], stage.store.records)
            stage.store.change(enrolment.change)
        (practice := ClassPractice(stage)).begin(stage.store.records.classes[0])
        yield from self._pass(1, rate)
        for button in ("p1.roll", "p2.roll"):
            yield from self._push(button, rate)
        while (status := self.status())["scene"] != "roll-call":
            yield from self._pass(2, rate)
            for seat, answer in enumerate(status["game"]["answers"] if status["game"] else ()):
                if self.status()["scene"] == "game":  # the second child is always wrong
                    for key in ((button_for(answer or 1) + seat - 1) % 9 + 1, "enter"):
                        yield from self._push(f"p{seat + 1}.{key}", rate)
        yield from self._pass(1, rate)
        ids, tournament = [boxer.card.id for boxer in practice.children], Tournament(stage)
        tournament.begin(Setup("head-to-head", mode="addition"), ids)
        while tournament.bracket.champion is None:
            if len(tournament.bracket.results) % 10 == 0:
                yield from self._pass(1, rate)
            tournament.pass_over(0)
        yield from self._pass(4, rate)
        for series in (practice, tournament):
            series.keep(None)
        stage.go_home()

    def leave(self, rate: int) -> Iterator[Frame]:
        """Walk away, and watch only the title of attract mode, which has the most boxers."""
        while not isinstance(self._picture().view, TitleView):
            self.advance(PRESS_GAP)
        yield from self._pass(TITLE_SECONDS, rate)

    def _pin_table(self, table: int) -> None:
        self._store.change(change_settings(lambda it: replace(it, pinned_table=table)))

    def _push(self, control: str, rate: int) -> Iterator[Frame]:
        self.press(control)
        yield from self._pass(0.1, rate)
        self.release(control)
        yield from self._pass(PRESS_GAP - 0.1, rate)
        while self.status()["busy"]:
            yield from self._pass(PRESS_GAP, rate)

    def _pass(self, seconds: float, rate: int) -> Iterator[Frame]:
        until = self.now + seconds
        while self.now < until:
            self.advance(1 / rate)
            yield self._picture(), self.now


def frames_of_every_game() -> list[Frame]:
    """One game of each kind, the menus and the title, at 60 frames a second."""
    with scratch() as folder, Filmed(folder, seed=1) as cabinet:
        frames = [frame for game in GAMES + MORE_GAMES for frame in cabinet.film(game, 60)]
        frames += cabinet.climb(60)
        frames += (frame for labels in BROWSING for frame in cabinet.browse(labels, 60))
        frames += cabinet.teach(60)
        frames += cabinet.leave(60)
    warm_up(Settings())  # as a cabinet does, before anybody can have begun a game
    return frames


def is_tumbling(picture: Picture) -> bool:
    return isinstance(picture.view, GameView) and picture.view.throw.tumbling


@contextmanager
def scratch() -> Iterator[Path]:
    with TemporaryDirectory(prefix="kiosk-bench-") as folder:
        yield Path(folder)


def full_hd_config(folder: Path) -> Path:
    config = folder / "kiosk.toml"
    config.write_text('hdmi.size = "{}x{}"'.format(*FULL_HD))
    return config
