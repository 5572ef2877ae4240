"""What the operator's screens share: they close, all together, when left alone."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Any, Generic, TypeVar

from kiosk.controls import ENTERS, Control, WayOut
from kiosk.display.views import Hint, PageView, Row, View
from kiosk.scenes.menu import BACK, NO, Item, Menu, item
from kiosk.scenes.pages import Pages
from kiosk.scenes.wheel import TURN, Wheel
from kiosk.sound.cues import Cue
from kiosk.stage.signals import News
from kiosk.stage.stage import Scene, Stage
from kiosk.text.words import Text, _

T = TypeVar("T")
V = TypeVar("V", bound=View)

LONGEST_JOB = 600.0


class OperatorScene(Scene):
    """The base of the operator's screens, which all close when one is left alone."""

    name = "operator"
    for_operator = True

    @property
    def idle_timeout(self) -> float:
        return self.stage.timings.operator_timeout

    def on_idle(self) -> None:
        close(self.stage)


class OperatorMenu(OperatorScene, Menu):
    """One of the operator's menus, shown as a list."""

    listed = True
    shows_notices = True


class TopMenu(OperatorMenu):
    """The operator's first menu. It notes which boxers were stored as it opened, for `close`."""

    def __init__(self, stage: Stage, title: Text, items: Callable[[], Sequence[Item]]) -> None:
        super().__init__(stage, title, items)
        self.stored_at_first = _who_is_stored(stage)


def _who_is_stored(stage: Stage) -> object:
    records = stage.store.records
    return {(b.card[:4], b.class_id, b.belts) for b in records.everybody}, records.deleted_ids


class OperatorPages(OperatorScene, Pages):
    """Pages for the operator to leaf through."""

    def hints(self) -> tuple[Hint, ...]:
        return Hint("< >", _("More")), Hint("SELECT", BACK)


class OperatorWheel(OperatorScene, Wheel):
    """The operator's wheel for initials.

    It takes any initials, since some real ones are on the list of the rude.
    """

    strict = False

    def hints(self) -> tuple[Hint, ...]:
        if self.stage.services.windowed:
            return super().hints()
        return Hint("SELECT", self._take_hint().does), Hint("< >", TURN)


class Notice(OperatorScene, Generic[V]):
    """Shows the operator one view, until SELECT or ENTER is pressed."""

    def __init__(self, stage: Stage, view: V) -> None:
        super().__init__(stage)
        self._view = view

    def press(self, control: Control) -> None:
        if control is Control.SELECT or control in ENTERS:
            self.go_back()

    def go_back(self) -> None:
        self.perform(Cue.CHOOSE)
        self.stage.pop()

    def view(self) -> V:
        return self._view

    def hints(self) -> tuple[Hint, ...]:
        return (Hint("SELECT", BACK),)


class Working(OperatorScene):
    """Tells the operator to wait for a slow job.

    RESET still leaves. The job then finishes by itself, and nothing more comes of it.
    """

    idle_timeout = LONGEST_JOB
    way_out = WayOut.NONE

    def __init__(self, stage: Stage, page: PageView) -> None:
        super().__init__(stage)
        self._page = page

    def press(self, control: Control) -> None:
        pass

    def view(self) -> PageView:
        return self._page


def work(stage: Stage, page: PageView, job: Future[T], then: Callable[[T], None]) -> None:
    """Show `page` for as long as a slow job takes."""

    def finished(outcome: T) -> None:
        stage.pop()
        then(outcome)

    stage.push(Working(stage, page))
    stage.top.jobs.wait_for("job", job, finished)


def tell(stage: Stage, cue: Cue, title: Text, *lines: Text) -> None:
    stage.push(Notice(stage, PageView(title, tuple(map(Row, lines)))))
    stage.perform(cue)


def close(stage: Stage) -> None:
    top_menu = next(scene for scene in stage.scenes if isinstance(scene, TopMenu))
    stage.pop_to(stage.scenes[stage.scenes.index(top_menu) - 1])
    stage.top.hear(News.OPERATOR_LEFT)
    if top_menu.stored_at_first != _who_is_stored(stage):
        stage.scenes[0].hear(News.CLUB_CHANGED)


def submenu(
    stage: Stage,
    title: Text,
    items: Callable[[], Sequence[Item]],
    focus: int = 0,
    way_out: Item | None = None,
) -> None:
    back = way_out or item(BACK, stage.pop)
    stage.push(OperatorMenu(stage, title, lambda: [*items(), back], "", focus))


def confirm(stage: Stage, question: Text, detail: Text, action: Callable[[], None]) -> None:
    def yes() -> None:
        stage.pop()
        action()

    items = [item(NO, stage.pop, detail), item(_("Yes"), yes, detail)]
    stage.push(OperatorMenu(stage, question, lambda: items))


def choice(
    stage: Stage,
    label: Text,
    current: Any,
    choices: Mapping[Any, Text],
    detail: Text,
    store: Callable[[Any], None],
) -> Item:
    """Two choices are switched in place; more get a list of their own."""

    def take(value: Any) -> None:
        store(value)
        stage.pop()

    def choose() -> None:
        if len(choices) == 2:
            store(next(value for value in choices if value != current))
            return
        items = [item(name, partial(take, value), detail) for value, name in choices.items()]
        submenu(stage, label, lambda: items, [*choices, current].index(current))

    return item(label, choose, detail, choices.get(current, str(current)))


def done(stage: Stage, outcome: Text) -> None:
    """Tell the operator, on the menu now showing, that a choice has taken effect."""
    assert isinstance(stage.top, Menu)
    stage.top.outcome = outcome
    stage.perform(Cue.ACCEPT)
