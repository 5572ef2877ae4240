"""The top of the operator's menu, and shutting down."""

import logging
from functools import partial
from typing import Literal

from kiosk.controls import Control
from kiosk.display.views import Hint, PageView, Row
from kiosk.scenes.menu import EXIT, Item, item
from kiosk.scenes.operator import audits, checks, health, lock, scores, settings, stick
from kiosk.scenes.operator.base import OperatorScene, TopMenu, close, confirm, submenu
from kiosk.stage.stage import Stage
from kiosk.store.faults import WOULD_NOT
from kiosk.store.records import add_fault, set_notice
from kiosk.store.settings import Page
from kiosk.text.words import Text, _

log = logging.getLogger(__name__)


def open_operator_menu(stage: Stage) -> None:
    stage.push(TopMenu(stage, _("Operator"), partial(_items, stage)))


def _items(stage: Stage) -> list[Item]:
    """The everyday ones come first. The one that it opens on changes nothing."""

    listed_on = partial(settings.listed_on, stage)

    def opens(label: Text, items: "partial[list[Item]]", detail: Text) -> Item:
        return item(label, partial(submenu, stage, label, items), detail)

    def powers(
        label: Text, question: Text, verb: Literal["poweroff", "reboot"], detail: Text
    ) -> Item:
        def ask() -> None:
            warning = stick.IN_USE if stage.services.errands.stick_in_use else detail
            confirm(stage, question, warning, lambda: stage.push(Stopping(stage, verb)))

        return item(label, ask, detail)

    def boxers() -> None:
        from kiosk.scenes.operator.boxers import BoxerList  # not at start-up, which has no need

        stage.push(BoxerList(stage))

    def classes() -> None:
        from kiosk.scenes.operator.classes import ClassesMenu

        stage.push(ClassesMenu(stage))

    def leave() -> None:
        stage.store.change(set_notice(""))  # it has been on every screen of this menu
        close(stage)

    if stage.services.windowed:
        often, seldom = [lock.menu_item(stage)], []
    else:
        often = [powers(_("Shut down"), _("Shut down?"), "poweroff", _("Before the wall switch"))]
        seldom = [powers(_("Reboot"), _("Reboot?"), "reboot", _("Takes about a minute"))]
    return [
        *(stick.damaged_card_items(stage) if stage.store.card_is_damaged else ()),
        item(_("Boxers"), boxers, _("Progress, help, names")),
        item(_("Classes"), classes, _("Lists, practice, help")),
        stick.menu_item(stage),
        opens(_("Sound"), partial(listed_on, Page.SOUND), _("Volume and mute")),
        *often,
        opens(
            _("Young players"), partial(listed_on, Page.YOUNG_PLAYERS), _("More time, more help")
        ),
        opens(_("Games"), partial(settings.game_items, stage), _("Which are offered")),
        opens(_("Reset scores"), partial(scores.items, stage), _("Or change initials")),
        scores.undo_item(stage),
        opens(_("House rules"), partial(settings.house_items, stage), settings.with_house_rules()),
        *listed_on(Page.TOP),
        settings.language_item(stage),
        settings.sleep_item(stage),
        opens(_("Health"), partial(health.items, stage), _("Checks, sound, picture")),
        opens(_("Tests"), partial(checks.items, stage), _("Buttons, lamps, screens")),
        opens(_("Audits"), partial(audits.items, stage), _("Play, wear and faults")),
        settings.defaults_item(stage),
        *seldom,
        item(EXIT, leave, _("Back to the games")),
    ]


class Stopping(OperatorScene):
    """Asks the system to stop. It then sends SIGTERM, on which everything pending is saved."""

    def __init__(self, stage: Stage, verb: Literal["poweroff", "reboot"]) -> None:
        super().__init__(stage)
        self._verb = verb
        self._refused = False
        self.jobs.start("power", partial(stage.services.power, verb), self._answered)

    def _answered(self, refusal: str | None) -> None:
        if refusal:
            self._refused = True
            log.warning("The system would not %s: %s", self._verb, refusal)
            self.stage.store.change(add_fault(WOULD_NOT[self._verb]))

    def press(self, control: Control) -> None:
        if control is Control.SELECT:
            self.go_back()

    def go_back(self) -> None:
        self.stage.pop()

    def view(self) -> PageView:
        if self._refused:
            return PageView(
                _("Not allowed"), (Row(_("Use the wall switch.")), Row(_("Nothing will be lost.")))
            )
        if self._verb == "reboot":
            return PageView(_("Rebooting"), (Row(_("Back in a minute")),))
        return PageView(
            _("Shutting down"), (Row(_("Wait 20 seconds, then")), Row(_("switch off at the wall")))
        )

    def hints(self) -> tuple[Hint, ...]:
        return (Hint("SELECT", _("Back")),) if self._refused else ()
