"""What a scene can be told of, apart from a plain press. Most scenes ignore most of it."""

from enum import Enum, auto

from kiosk.controls import Ask, Point, Scroll, Typed


class News(Enum):
    """Something that has happened round a scene."""

    #: SELECT was let go again quickly, or has been held for three seconds, all within this scene.
    SELECT_TAPPED = auto()
    SELECT_HELD = auto()
    #: The operator's menu, which covered it, has closed.
    OPERATOR_LEFT = auto()
    #: The next press may be a newcomer's, and must not choose anybody's boxer by default.
    VISITORS_GONE = auto()
    #: The operator has renamed, deleted or erased somebody. Any scene may still hold that child.
    CLUB_CHANGED = auto()
    #: The scene has raised an exception, and is about to be taken off the stage.
    FAILED = auto()


#: News, or a request from the desktop window: a click on an option, a typed sign, and so on.
Signal = News | Ask | Point | Scroll | Typed
