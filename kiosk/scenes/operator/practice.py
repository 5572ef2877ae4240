"""The teacher's part in class practice: starting it, carrying it on, and stopping it."""

from collections.abc import Callable
from functools import partial

from kiosk.club.classes import SchoolClass
from kiosk.scenes.flows.practice import ClassPractice
from kiosk.scenes.menu import item
from kiosk.scenes.operator.base import confirm, done, submenu
from kiosk.scenes.unfinished import give_up_the_saved_game
from kiosk.stage.stage import Stage
from kiosk.text.words import Wordings, _

PRACTICE = _("Class practice")


def turns_had(stage: Stage, group: SchoolClass) -> tuple[int, int] | None:
    """How many of the class have had a turn, and its size, if the last practice was its own."""
    practice = ClassPractice.unfinished(stage)
    if not (practice and practice.progress.class_id == group.id):
        return None
    ids = {boxer.card.id for boxer in practice.children}
    return len(ids.intersection(practice.progress.done)), len(ids)


def offer_practice(stage: Stage, group: SchoolClass) -> None:
    """Start at once, unless some of this class are still to have their turn in an earlier one."""
    practice, turns = ClassPractice(stage), turns_had(stage, group)
    begin = partial(_clear_the_way, stage, partial(practice.begin, group))
    if not turns or turns[0] == turns[1]:
        begin()
        return

    def carry_on() -> None:
        practice.call_again()
        practice.take_up()

    def stop() -> None:
        practice.keep(None)
        stage.pop()
        done(stage, _("Stopped"))

    had = "{}/{}".format(*turns)
    items = [
        item(_("Continue"), partial(_clear_the_way, stage, carry_on), _("Calls the rest"), had),
        item(_("Start again"), begin, _("Calls everybody")),
        item(_("Stop"), stop, _("Back to the games")),
    ]
    submenu(stage, PRACTICE, lambda: items)


def _clear_the_way(stage: Stage, then: Callable[[], None]) -> None:
    def go_ahead() -> None:
        give_up_the_saved_game(stage)
        stage.players_language = None
        then()

    if stage.store.records.game:
        confirm(stage, _("End the game?"), Wordings(_("This game will be lost"), ""), go_ahead)
    else:
        go_ahead()
