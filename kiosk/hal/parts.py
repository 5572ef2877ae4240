"""One small interface for each thing a cabinet can do, and the set of them that a backend makes."""

from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Literal, Protocol

from msgspec import Struct

from kiosk.controls import Control, Shortcut, Situation
from kiosk.hal.buttons import Buttons

if TYPE_CHECKING:
    from kiosk.hal.glass import Glass
    from kiosk.hal.oled import OledPanel
    from kiosk.hal.stamps import Area, Size, Stamp

    #: What a click on each area of a picture means: a button, or the place of a menu's option.
    Targets = Sequence[tuple[Area, Control | int]]

#: Monotonic seconds.
Clock = Callable[[], float]
#: Asks the system to stop or restart. Returns why it would not, or None.
Power = Callable[[Literal["poweroff", "reboot"]], str | None]


class Lamps(Protocol):
    """Lights the buttons' lamps."""

    def show(self, lit: frozenset[Control]) -> None: ...

    def close(self) -> None:
        """Put them all out."""


class NoLamps:
    """Stands in for the lamps on a build that has none, where only a screen shows them."""

    def show(self, lit: frozenset[Control]) -> None:
        pass

    def close(self) -> None:
        pass


class Utterance(Protocol):
    """A line for the speaker to say."""

    @property
    def words(self) -> str: ...

    @property
    def clips(self) -> Sequence[tuple[float, str]]:
        """In order, each after so many seconds of silence."""


class Speaker(Protocol):
    """Plays sounds, spoken lines and music."""

    def play(self, cue: str, volume: float) -> None:
        """Start a cue or an effect, at a volume from 0 to 1. No method here waits for anything."""

    def say(self, line: Utterance, volume: float) -> None:
        """Speak, with the music held down meanwhile. Any line before it has ended."""

    def hush(self) -> None:
        """Fade out the line that is being spoken."""

    def loop(self, music: str | None, volume: float) -> None:
        """Change to this music, or to none. If it is playing already, only its volume changes."""

    def prefer(self, output: str) -> None:
        """Play on the output of this name whenever it is there; with "", as the config says."""

    def rest(self) -> None:
        """Let go of the sound card until the next sound."""


class NoSpeaker:
    """Stands in for the speaker on a cabinet that has no sound."""

    def play(self, cue: str, volume: float) -> None:
        pass

    def say(self, line: Utterance, volume: float) -> None:
        pass

    def hush(self) -> None:
        pass

    def loop(self, music: str | None, volume: float) -> None:
        pass

    def prefer(self, output: str) -> None:
        pass

    def rest(self) -> None:
        pass


class Screen(Protocol):
    """The main screen, and the SDL events that come with it. Main thread only."""

    @property
    def glass(self) -> "Glass | None":
        """What is drawn on, or None while no screen is there. A new one is blank."""

    @property
    def size(self) -> "Size":
        """The picture's size, while there is a glass. It is blank again once this changes."""

    @property
    def carries_buttons(self) -> bool:
        """Whether presses arrive as SDL events, so that `pump` must be called often."""

    def pump(self, now: float) -> bool:
        """Take in events and changes of screen. False once the user has asked to quit."""

    def present(self, stamps: "list[Stamp]", targets: "Targets" = ()) -> None:
        """Show a frame. This may wait for the screen's next refresh."""

    def step_down(self) -> None:
        """Change to fewer pixels, if that is left to the screen and it has a mode with fewer."""

    def stand_by(self, wanted: bool) -> None:
        """Stop the signal, or start it again. While it is stopped there is no glass."""


class Desktop(Protocol):
    """What the desktop window has that a cabinet has not. The game's thread uses it."""

    situation: Situation

    def shortcuts(self, before: float) -> list[tuple[float, Shortcut]]:
        """Those that came with the presses polled so far, each with its time."""


class Hardware(Struct, frozen=True):
    """All the parts of one cabinet, as a backend has put them together."""

    clock: Clock
    #: Set, from any thread, when the buttons have news.
    wake: Event
    buttons: Buttons
    lamps: Lamps
    speaker: Speaker
    screen: Screen
    oleds: "dict[str, OledPanel]"
    power: Power
    desktop: Desktop | None = None
    #: On a Pi, the folder above /sys, where its supply and its heat can be read.
    system: Path | None = None
