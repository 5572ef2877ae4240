"""One class's page. It opens on who needs help, and then on who is ready for more."""

from functools import partial
from uuid import uuid4

from msgspec.structs import replace

from kiosk.club.boxers import Boxer, Card
from kiosk.club.classes import SchoolClass
from kiosk.club.needs import NEEDS_HELP, READY_FOR_MORE, Remark, needs_of
from kiosk.club.words import class_label
from kiosk.display.progress.views import BoxerMenuView
from kiosk.display.views import Likeness
from kiosk.scenes.menu import BACK, Item, item
from kiosk.scenes.operator.base import OperatorWheel, choice, confirm, done
from kiosk.scenes.operator.boxers import BoxerList, hardest_item
from kiosk.scenes.operator.deleted import ERASED, FOR_GOOD
from kiosk.scenes.operator.moving import NO_ROOM, ON_THE_CARDS
from kiosk.scenes.operator.one_boxer import BoxerMenu, ListOfBoxers, listed_as
from kiosk.scenes.operator.practice import PRACTICE, offer_practice, turns_had
from kiosk.scenes.operator.secret_codes import codes_item
from kiosk.sound.cues import Cue
from kiosk.stage.stage import Stage
from kiosk.store.classes import amend_class, erase_class, pictures_for
from kiosk.store.roster import add_boxer
from kiosk.store.settings import TABLE_CHOICES
from kiosk.text.words import Text, Wordings, _, counted


class ClassPage(ListOfBoxers):
    """What to do for the class comes after the children, a few presses of LEFT from the top."""

    def __init__(self, stage: Stage, class_id: str) -> None:
        super().__init__(stage, "", self._entries)
        self._class_id = class_id
        self._look_again()
        self._focus = int(bool(self._needs.help))

    def _look_again(self) -> None:
        self._needs = needs_of(self.stage.store.records.members(self._class_id))

    def uncover(self) -> None:
        super().uncover()
        self._look_again()

    @property
    def _group(self) -> SchoolClass | None:
        """None if a restore over SSH has taken it away."""
        return self.stage.store.records.school_class(self._class_id)

    @property
    def boxers(self) -> dict[int, Boxer]:
        help, more, _unknown = self._needs
        lines = (None, *help, None, *more) if self._group else ()
        return {place: remark.boxer for place, remark in enumerate(lines) if remark}

    def _entries(self) -> list[Item]:
        stage, back = self.stage, item(BACK, self.stage.pop)
        if (group := self._group) is None:
            return [back]
        help, more, unknown = self._needs
        too_new = _("Too new to say: {number}", number=len(unknown))

        def section(heading: Text, remarks: list[Remark]) -> list[Item]:
            skip = partial(self._move_to, self._focus + 1)
            top = item(heading, skip, too_new if unknown else "", str(len(remarks)))
            return [top, *(self._line(remark, heading) for remark in remarks)]

        return [
            *section(NEEDS_HELP, help),
            *section(READY_FOR_MORE, more),
            *_actions(stage, group),
            back,
        ]

    def _line(self, remark: Remark, heading: Text) -> Item:
        def choose() -> None:
            self.stage.push(BoxerMenu(self.stage, remark.boxer.card.id))

        return item(listed_as(remark.boxer), choose, heading, remark.why)

    def view(self) -> BoxerMenuView:
        view, group = super().view(), self._group
        boxer = self.boxers.get(view.focus)
        history = tuple(boxer.history) if boxer else ()
        return replace(view, title=class_label(group) if group else "", history=history)


def _actions(stage: Stage, group: SchoolClass) -> list[Item]:
    members, turns = stage.store.records.members(group.id), turns_had(stage, group)

    def list_them() -> None:
        stage.push(BoxerList(stage, group.id, class_label(group)))

    def pin(table: int) -> None:
        stage.store.change(amend_class(group.id, lambda each: each._replace(pinned_table=table)))

    had = "{}/{}".format(*turns) if turns else ""
    practice = item(PRACTICE, partial(offer_practice, stage, group), _("Calls two at a time"), had)
    table = _("Career table"), group.pinned_table, TABLE_CHOICES, _("One table for the class")
    return [
        item(_("Everybody"), list_them, _("Progress, help, names"), str(len(members))),
        *[practice, hardest_item(stage, group.id)] * bool(members),
        choice(stage, *table, pin),
        codes_item(stage, members),
        _add_item(stage, group),
        item(_("Rename"), partial(_rename, stage, group), _("Such as 4B")),
        item(_("Move up a year"), partial(_move_up, stage, group), _("Keeps all progress")),
        item(_("Erase the class"), partial(_erase, stage, group), FOR_GOOD),
    ]


def _add_item(stage: Stage, group: SchoolClass) -> Item:
    label, store = _("Add a child"), stage.store
    if not store.records.has_room_in(group.id):
        return item(label, partial(stage.perform, Cue.REFUSE), NO_ROOM)

    def ask() -> None:
        card = Card(uuid4().hex, *pictures_for(store.records, group.id)[0])

        def add(initials: str) -> None:
            store.change(add_boxer(card._replace(initials=initials), group.id, initials))
            stage.pop()
            done(stage, ON_THE_CARDS)

        stage.push(OperatorWheel(stage, label, Likeness.of(card), add, stage.pop))

    return item(label, ask, _("Up to three letters"))


def _rename(stage: Stage, group: SchoolClass) -> None:
    def rename(name: str) -> None:
        if name:
            stage.store.change(amend_class(group.id, lambda each: each._replace(name=name)))
        stage.pop()

    stage.push(OperatorWheel(stage, _("Rename"), Likeness(group.mascot), rename, stage.pop))


def _move_up(stage: Stage, group: SchoolClass) -> None:
    def move() -> None:
        stage.store.change(amend_class(group.id, SchoolClass.moved_up))
        done(stage, _("Moved up"))

    name = class_label(group.moved_up())
    detail = Wordings(
        _("It will be {name}, with a new goal", name=name), _("Now {name}", name=name)
    )
    confirm(stage, _("Move up a year?"), detail, move)


def _erase(stage: Stage, group: SchoolClass) -> None:
    """It is asked twice, since no Deleted list holds a class."""

    def erase() -> None:
        stage.store.change(erase_class(group.id))
        stage.pop()
        done(stage, ERASED)

    count = sum(boxer.class_id == group.id for boxer in stage.store.records.everybody)
    again = counted("Erase {count} boxer?", "Erase {count} boxers?", count)
    confirm(stage, _("Erase the class?"), FOR_GOOD, partial(confirm, stage, again, FOR_GOOD, erase))
