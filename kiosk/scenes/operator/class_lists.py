"""Importing a class's list, from a stick or a dropped file. It is shown before it is kept."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import asdict

from kiosk.club.classes import MOST_IN_A_CLASS, ClassList
from kiosk.club.words import class_label
from kiosk.display.school.views import Face, ListPreview
from kiosk.display.views import PageView
from kiosk.scenes.menu import BACK, item
from kiosk.scenes.operator import stick
from kiosk.scenes.operator.base import OperatorMenu, submenu, tell, work
from kiosk.sound.cues import Cue
from kiosk.stage.errands import Unread
from kiosk.stage.stage import Stage
from kiosk.store.enrolment import Enrolment, plan
from kiosk.text.words import Wordings, _, counted, dotted

READING = _("Reading…")


def from_stick(stage: Stage) -> None:
    """The only list on the stick is read at once. Of several, the teacher picks one."""
    errands = stage.services.errands

    def read(name: str) -> None:
        stick.wait_for(stage, READING, errands.class_lists_on_stick(name), partial(_show, stage))

    def choose(names: list[str]) -> None:
        if names[1:]:
            items = [item(stick.name_of_file(name), partial(read, name)) for name in names]
            submenu(stage, _("Which list?"), lambda: items)
        elif names:
            read(names[0])
        elif folder := stick.folder_shown(stage):
            advice = Wordings(_("Drop one on this window, or put it in"), "")
            tell(stage, Cue.REFUSE, _("No list found"), advice, folder)
        else:
            tell(stage, Cue.REFUSE, _("No list found"), _("CSV or XLSX"), stick.MAY_PULL)

    stick.wait_for(stage, READING, errands.files_of_class_lists(), choose)


def from_file(stage: Stage, path: Path) -> None:
    work(
        stage, PageView(READING), stage.services.errands.class_lists_at(path), partial(_show, stage)
    )


def _show(stage: Stage, lists: Sequence[ClassList] | Unread) -> None:
    if isinstance(lists, Unread):
        tell(stage, Cue.REFUSE, *lists)
    else:
        _ask_about(stage, list(plan(lists, stage.store.records)), made=0)


def _ask_about(stage: Stage, enrolments: Sequence[Enrolment], made: int) -> None:
    """Each class of a file in turn. `made` is how many boxers the earlier ones made."""
    if enrolments:
        stage.push(Preview(stage, enrolments, made))
    elif made:
        news = counted("{count} new boxer", "{count} new boxers", made)
        tell(stage, Cue.ACCEPT, news, _("Save to stick has their sign-in cards"))


class Preview(OperatorMenu):
    """Shows the first of some lists, and asks whether to keep it."""

    shows_notices = False  # they would cover an OLED's buttons

    def __init__(self, stage: Stage, enrolments: Sequence[Enrolment], made: int) -> None:
        self._enrolment = enrolments[0]
        group, is_new, joining, known, refusal, *_rest = self._enrolment
        self._later, self._made = enrolments[1:], made
        keep = [item(_("Keep"), self._keep)] * bool(joining and not refusal)
        items = [*keep, item(BACK, self._go_on)]
        new, old = _("{number} new", number=len(joining)), _("{number} there already", number=known)
        counts = Wordings(dotted(_("New class") if is_new else old, new), new)
        super().__init__(stage, class_label(group), lambda: items, refusal or counts)

    def _keep(self) -> None:
        store = self.stage.store
        before = len(store.records.boxers)
        store.change(self._enrolment.change)
        self._made += len(store.records.boxers) - before
        self._go_on()

    def _go_on(self) -> None:
        self.stage.pop()
        _ask_about(self.stage, self._later, self._made)

    def view(self) -> ListPreview:
        faces = tuple(map(Face.of, self._enrolment.joining[:MOST_IN_A_CLASS]))
        return ListPreview(**asdict(super().view()), faces=faces)
