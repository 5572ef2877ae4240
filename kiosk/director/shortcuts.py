"""What the desktop window can ask for that a cabinet has no button for."""

from functools import partial
from pathlib import Path

from kiosk.controls import Ask, Control, Dropped, Shortcut
from kiosk.scenes.operator import base as operator
from kiosk.scenes.operator import lock, stick
from kiosk.scenes.operator.main import open_operator_menu
from kiosk.stage.stage import Stage


def obey(stage: Stage, shortcut: Shortcut) -> None:
    """Pass it to the scene on show. Like a press, it wakes an idle game first."""
    if shortcut in (Ask.STEP_AWAY, Ask.COME_BACK):
        stage.in_background = shortcut is Ask.STEP_AWAY
        if stage.in_background:
            stage.top.hear(Ask.STEP_AWAY)
        stage.top.stay_awake()
        return
    stage.note_press(Control.SELECT)  # somebody is there, though at neither panel
    # An operator nearly always finds the game idle, so what they ask for is done as well.
    if stage.wake() and not (shortcut is Ask.OPERATOR or isinstance(shortcut, Dropped)):
        return
    scene = stage.top
    scene.stay_awake()
    match shortcut:
        case Ask.BACK:
            scene.go_back()
        case Ask.OPERATOR if scene.for_operator:
            operator.close(stage)
        case Ask.OPERATOR:
            lock.unlock(stage, partial(open_operator_menu, stage))
        case Dropped(path) if scene.for_operator:
            _offer(stage, path)
        case Dropped(path):

            def open_and_offer() -> None:
                open_operator_menu(stage)
                _offer(stage, path)

            lock.unlock(stage, open_and_offer)
        case _:
            scene.hear(shortcut)


def _offer(stage: Stage, dropped: Path) -> None:
    from kiosk.scenes.operator import class_lists  # not at start-up, which has no need

    is_a_list = stage.services.errands.may_be_a_class_list(dropped)
    (class_lists.from_file if is_a_list else stick.offer_dropped)(stage, dropped)
