"""What a full school adds to a press, a save and start-up, and to the database's size."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median
from time import monotonic, process_time

from kiosk.arithmetic.facts import FACTS
from kiosk.arithmetic.mastery import Trace
from kiosk.bench import school
from kiosk.bench.filming import scratch
from kiosk.bench.measure import Measure, timed
from kiosk.bench.process import start_up_with
from kiosk.club import career
from kiosk.club.boxers import Boxer
from kiosk.club.ladder import GYMS
from kiosk.controls import Control
from kiosk.engine.rules import PERSON, Setup
from kiosk.errors import KioskError
from kiosk.games.catalogue import GAMES
from kiosk.loop.publisher import SHOW_WITHIN
from kiosk.scenes.flows.career import CareerFlow
from kiosk.scenes.flows.one_game import play_one_game
from kiosk.store import audits, remote
from kiosk.store.backups import Backups
from kiosk.store.erasing import erase_boxers
from kiosk.store.records import Change, Records
from kiosk.store.recovery import FILE_NAME
from kiosk.store.roster import delete_boxers
from kiosk.store.store import Store
from kiosk.testing.cabinet import MockCabinet

YEARS = {1: "a year", 10: "ten years"}
#: The presses must all fit into one bout of Training.
SAMPLES = 100
#: Enough to span the write that they share.
PRESSES_A_SAMPLE = 6
MOST_KB = 8000

#: Does the thing once, and returns its milliseconds of processor time.
Trial = Callable[[], float]


def data() -> Iterator[Measure]:
    for years, span in YEARS.items():
        with scratch() as folder:
            school.play(folder, years, seed=years)
            yield from _a_full_school(folder, f"with {len(school.CARDS)} boxers and {span} of play")
            if years == max(YEARS):
                yield _erasing(folder)
    yield from _a_whole_career()


def _a_full_school(folder: Path, after: str) -> Iterator[Measure]:
    size = (folder / FILE_NAME).stat().st_size / 1000
    yield Measure(f"The database {after}", size, "kB", MOST_KB, "the most allowed", 1)
    for what, prepare in TRIALS.items():
        full, empty = _side_by_side(prepare, folder)
        # A game's last save is made once, beside the loop, so no player can feel it.
        most = None if prepare is _ending else 1.5
        yield Measure(f"CPU for {what} {after}", full, "ms", empty, "an empty store", most)
    full, empty = start_up_with(folder)
    yield Measure(f"Start-up {after}", full, "s", empty, "an empty store", 1.5)


def _a_whole_career() -> Iterator[Measure]:
    """Both boxers spar at the last gym."""
    new = career.moved(Boxer(school.CARDS[0]), GYMS[-1])
    memory = tuple(Trace(fact, (None, 2.5) * 2) for facts in FACTS.values() for fact in facts)
    with scratch() as folder:
        for name, boxer in (("new", new), ("old", replace(new, memory=memory))):
            remote.change(folder / name, partial(replace, boxers=(boxer,)))
        for what, prepare in (("a press", _press), ("a move's save", _move)):
            old, fresh = _side_by_side(partial(prepare, "career"), folder / "old", folder / "new")
            name = f"CPU for {what} in Career, for a boxer who has met every fact"
            yield Measure(name, old, "ms", fresh, "a new boxer", 1.5)


def _erasing(folder: Path) -> Measure:
    """The disk's thread does it in slices, and a move's save has to wait for the one in hand."""
    with closing(Store(folder, monotonic)) as store:
        store.open()
        ids = [school.CARDS[0].id]
        _save(store, None, delete_boxers(ids))
        store.change(erase_boxers(ids))
        slices = []
        while store.records.is_erasing and not (store.trouble or store.erasing_failed):
            slices.append(timed(store.sync)[0])
    what = "A save's longest wait while a child is erased from a full school"
    return Measure(what, max(slices), "ms", 1000 * SHOW_WITHIN, "a picture's wait for it", 1)


def _side_by_side(
    prepare: Callable[[Path, ExitStack], Trial], played: Path, baseline: Path | None = None
) -> list[float]:
    """The two take turns, so that whatever else the machine is doing slows both."""
    with scratch() as folder, ExitStack() as stack:
        shutil.copytree(played, folder / "full")
        if baseline:
            shutil.copytree(baseline, folder / "empty")
        trials = [prepare(folder / name, stack) for name in ("full", "empty")]
        samples = [[trial() for trial in trials] for _ in range(SAMPLES)]
    return [median(side) for side in zip(*samples, strict=True)]


def _cpu(work: Callable[[], object]) -> float:
    began = process_time()
    work()
    return 1000 * (process_time() - began)


class _Solo(MockCabinet):
    def sign_in(self) -> None:
        """The last boxer, who takes longest to find, if there is any."""
        stage = self._director.stage
        for boxer in stage.store.records.boxers[-1:]:
            stage.visitors.sign_in(0, boxer.card.id)

    def first_sum(self, game: str) -> None:
        stage = self._director.stage
        self.sign_in()
        if GAMES[game].flow:
            CareerFlow(stage, 0).carry_on()
            self.advance(1)
        else:
            play_one_game(stage, Setup(game, (PERSON,), "addition"))
            self.load_dice(4, 2)
        self.settle()
        self.tap("p1.roll")
        self.settle()


def _press(game: str, folder: Path, stack: ExitStack) -> Trial:
    """A number picked, or put back, through the whole cabinet, with its share of a write."""
    cabinet = stack.enter_context(_Solo(folder, seed=1))
    cabinet.first_sum(game)
    presses = ["p1.1", "p1.2"] * (PRESSES_A_SAMPLE // 2)
    return lambda: _cpu(lambda: cabinet.tap(*presses)) / PRESSES_A_SAMPLE


def _menu_press(folder: Path, stack: ExitStack) -> Trial:
    cabinet = stack.enter_context(_Solo(folder, seed=1))
    cabinet.sign_in()
    return lambda: _cpu(lambda: cabinet.tap("right", "left")) / 2


def _opened(folder: Path, stack: ExitStack) -> Store:
    store = stack.enter_context(closing(Store(folder, lambda: 0.0)))
    store.open()
    return store


def _save(store: Store, game: str | None, *changes: Change) -> None:
    store.count({audits.pressed(Control.SELECT): 1})
    store.save_game(game, *changes, urgent=True)
    store.sync()
    if not (store.saved and store.backed_up):
        raise KioskError("The temporary folder cannot be written, so saving cannot be timed.")


def _move(game: str, folder: Path, stack: ExitStack) -> Trial:
    """Training's is the largest, since a bout carries its boxer's memory."""
    with _Solo(folder, seed=1) as cabinet:
        cabinet.first_sum(game)
    store = _opened(folder, stack)
    games = cycle((f"{store.records.game} ", store.records.game))
    return lambda: _cpu(lambda: _save(store, next(games)))


def _ending(folder: Path, stack: ExitStack) -> Trial:
    """An empty store has only the boxer who is playing, and is emptied again each time."""
    store, backups, dice = _opened(folder, stack), Backups(folder), Random(1)
    empty = not store.records.boxers

    def trial() -> float:
        card = dice.choice(school.CARDS)
        if empty:
            _save(store, None, lambda _: Records(boxers=(Boxer(card),)))
            for _, name in backups.numbered()[1:]:
                (backups.folder / name).unlink()
        _save(store, "a game")
        changes = list(school.ending(card, dice))
        return _cpu(lambda: _save(store, None, *changes))

    return trial


TRIALS: dict[str, Callable[[Path, ExitStack], Trial]] = {
    "a press in Main Event": partial(_press, "main-event"),
    "a press in Training": partial(_press, "training"),
    "a press on the main menu": _menu_press,
    "a move's save": partial(_move, "training"),
    "a game's last save and backup": _ending,
}
