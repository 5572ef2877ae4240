"""What the desktop window can ask for that a cabinet has no button for."""

from functools import partial

from kiosk.controls import Ask, Control, Dropped, Point, Shortcut, Typed
from kiosk.scenes.operator import base as operator
from kiosk.scenes.operator import lock, stick
from kiosk.scenes.operator.main import open_operator_menu
from kiosk.scenes.stage import Stage


def obey(stage: Stage, shortcut: Shortcut) -> None:
    """Pass it to the scene on show. Like a press, it wakes an idle game first."""
    if shortcut in (Ask.STEP_AWAY, Ask.COME_BACK):
        stage.in_background = shortcut is Ask.STEP_AWAY
        if stage.in_background:
            stage.top.went_out_of_sight()
        stage.top.stay_awake()
        return
    stage.note_press(Control.SELECT)  # somebody is there, though at neither panel
    # An operator nearly always finds the game idle, so what they ask for is done as well.
    if stage.wake() and not (shortcut is Ask.OPERATOR or isinstance(shortcut, Dropped)):
        return
    scene = stage.top
    scene.stay_awake()
    match shortcut:
        case Point(place):
            scene.point_at(place)
        case Typed(sign):
            scene.type_in(sign)
        case Ask.BACK:
            scene.go_back()
        case Ask.TAKE_BACK:
            scene.take_back()
        case Ask.WAKE:
            scene.clicked_anywhere()
        case Ask.OPERATOR if scene.for_operator:
            operator.close(stage)
        case Ask.OPERATOR:
            lock.unlock(stage, partial(open_operator_menu, stage))
        case Dropped(path) if scene.for_operator:
            stick.offer_dropped(stage, path)
        case Dropped(path):

            def open_and_offer() -> None:
                open_operator_menu(stage)
                stick.offer_dropped(stage, path)

            lock.unlock(stage, open_and_offer)
