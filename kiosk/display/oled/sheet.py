"""What OLED drawings draw on."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeVar

from PIL import Image, ImageDraw

from kiosk.display.faces import PIPS, passing_face
from kiosk.display.oled.fonts import LINE, SMALL, headroom, lettering
from kiosk.display.oled.sprites import Sprite
from kiosk.display.timeline import Timeline
from kiosk.display.views import DiceView, Picture
from kiosk.display.wrapping import wrap
from kiosk.text.language import language
from kiosk.text.words import Joined, Text

T = TypeVar("T")

WIDTH, HEIGHT = 128, 64
MIDDLE = WIDTH // 2
BOTTOM_LINE = HEIGHT - LINE
ON, OFF = 255, 0
#: What does not fit is shown in turns of this many seconds.
TURN_SECONDS = 3.0

Align = Literal["left", "centre", "right"]
#: Left, top, right and bottom.
Box = tuple[int, int, int, int]


class Label(NamedTuple):
    """Text that was drawn: for the mock cabinet to read, and for tests of the layout."""

    text: str
    #: Where its ink is.
    box: Box


def _overlap(one: Box, other: Box) -> bool:
    return all(one[axis] < other[axis + 2] and other[axis] < one[axis + 2] for axis in (0, 1))


class Sheet:
    """One frame of an OLED, with the methods that draw on it."""

    def __init__(self, picture: Picture, now: float, panel: int | None) -> None:
        #: Whose OLED this is, or None if it is the only one and serves everybody.
        self.panel = panel
        self.picture = picture
        self.language = language(picture.language)
        self.time = Timeline(picture, now)
        self.image = Image.new("1", (WIDTH, HEIGHT))
        self.pen = ImageDraw.Draw(self.image)
        self.labels: list[Label] = []
        nudge = picture.nudge
        #: The nudge for whoever looks at this OLED, until something has shown it.
        self.nudge = nudge if nudge and panel in (None, *nudge.panels) else None

    def width(self, text: Text, font: int = SMALL) -> int:
        words = self.language.say(text)
        return lettering(words, font).width if words else 0

    def first_to_fit(self, *texts: Text, room: int = WIDTH) -> str:
        """The first wording that fits in the small font, or the last if none does."""
        choices = [words for text in texts for words in self.language.wordings(text)]
        return next((words for words in choices if self.width(words) <= room), choices[-1])

    def wrapped(self, text: Text, room: int = WIDTH) -> list[str]:
        return wrap(self.language.say(text), lambda line: self.width(line) <= room)

    def text(
        self,
        text: Text,
        x: int,
        y: int,
        fonts: Sequence[int] = (SMALL,),
        align: Align = "left",
        ink: int = ON,
        room: int = WIDTH,
    ) -> None:
        """One line with its top at `y`, in the first of `fonts` that fits the room."""
        if not (words := self.first_to_fit(text, room=room)):
            return
        font = self.fitting(words, fonts, room)
        mask = lettering(words, font)
        left, top, right, bottom = mask.getbbox() or (0, 0, 0, 0)
        x -= {"left": 0, "centre": mask.width // 2, "right": mask.width}[align]
        y = max(y - headroom(font), min(y, 0) - top)  # lower, if an accent would be cut off
        self.image.paste(ink, (x, y), mask)
        self.labels.append(Label(words, (x + left, y + top, x + right, y + bottom)))

    def fitting(self, text: Text, fonts: Sequence[int], room: int = WIDTH) -> int:
        """The first of these fonts in which the text fits, or the last if none."""
        return next((font for font in fonts if self.width(text, font) <= room), fonts[-1])

    def centred(self, text: Text, y: int, fonts: Sequence[int] = (SMALL,)) -> None:
        self.text(text, MIDDLE, y, fonts, "centre")

    def lines(self, lines: Sequence[Text], y: int) -> None:
        for number, line in enumerate(lines):
            self.centred(line, y + LINE * number)

    def sides(self, left: Text, right: Text, y: int, ink: int = ON, margin: int = 0) -> None:
        """Write one text at each end of a line."""
        self.text(left, margin, y, ink=ink, room=WIDTH - 2 * margin - self.width(right) - 2)
        self.text(right, WIDTH - margin, y, align="right", ink=ink)

    def box(self, x: int, y: int, width: int, height: int, filled: bool = True) -> None:
        corners = (x, y, x + width - 1, y + height - 1)
        radius = 1 + min(width, height) // 10
        self.pen.rounded_rectangle(corners, radius, ON if filled else OFF, ON)

    def stamp(self, picture: Sprite, middle: int, floor: int) -> None:
        """A picture, standing just above the row `floor`."""
        self.image.paste(picture, (middle - picture.width // 2, floor - picture.height), picture)

    def cover(self, box: Box, ink: int = OFF) -> None:
        """Paint over a part of the sheet, and forget the words that were there."""
        left, top, right, bottom = box
        self.labels = [label for label in self.labels if not _overlap(label.box, box)]
        self.pen.rectangle((left, top, right - 1, bottom - 1), ink)

    def button(self, legend: Text, middle: int, y: int, lit: bool = True) -> None:
        """One of the panel's, with the top of its legend at `y`."""
        half = self.width(legend) // 2 + 3
        if lit:
            self.pen.rounded_rectangle((middle - half, y - 1, middle + half, y + 7), 3, ON)
        self.text(legend, middle, y, align="centre", ink=OFF if lit else ON)

    def die(self, face: int, x: int, y: int, size: int, filled: bool = True) -> None:
        if size < 10:  # too small to spare its corners
            self.pen.rectangle((x, y, x + size - 1, y + size - 1), ON)
        else:
            self.box(x, y, size, size, filled)
        pip = max(1, size // 6)
        pip += (size - pip) % 2  # so that the middle pip is in the middle
        first, gap = (size - pip) // 2, max(pip + 1, (size + 1) // 4)
        for across, down in PIPS[face]:
            left, top = x + first + across * gap, y + first + down * gap
            self.pen.rectangle((left, top, left + pip - 1, top + pip - 1), OFF if filled else ON)

    def faces(self, throw: DiceView) -> Sequence[int]:
        """The faces to show now: passing ones, while the dice tumble."""
        if not throw.tumbling or self.time.calm:
            return throw.faces
        step = self.time.tumble(throw)[1]
        return [passing_face(place, step) for place in range(len(throw.faces))]

    def in_turn(self, things: Sequence[T], since: float, first: int = 0) -> T:
        """Whichever of these things is on show now, when they take turns."""
        turns = self.time.beat(TURN_SECONDS, since) if len(things) > 1 else 0
        return things[(first + turns) % len(things)]

    def flicker(self, since: float, period: float, times: int) -> int:
        """How many periods have passed, up to `times`, after which the screen can rest."""
        over = self.time.calm or self.time.now >= since + period * times - 1e-6
        return times if over else self.time.beat(period, since)

    def foot(self, text: Text = "") -> None:
        """The bottom line: `text`, or else the first few of the working buttons."""
        hints = [Joined(" ", (hint.button, hint.does)) for hint in self.picture.hints]
        choices = (Joined("  ", tuple(hints[:count])) for count in range(len(hints), 0, -1))
        self.centred(text or (self.first_to_fit(*choices) if hints else ""), BOTTOM_LINE)

    def notice(self) -> None:
        """Take the two bottom lines for a fault."""
        top = BOTTOM_LINE - LINE - 1
        self.cover((0, top, WIDTH, HEIGHT), ON)
        wrapped = map(self.wrapped, self.picture.notices)
        lines = self.in_turn([w[at : at + 2] for w in wrapped for at in range(0, len(w), 2)], 0)
        for number, line in enumerate(lines):
            y = top + 1 + (LINE * number if len(lines) > 1 else 5)
            self.text(line, MIDDLE, y, align="centre", ink=OFF)

    def alert(self) -> None:
        """Take the top line, but only every other turn: a game has no line to spare."""
        if self.in_turn((True, False), 0):
            self.cover((0, 0, WIDTH, LINE), ON)
            self.text(self.picture.alert, MIDDLE, 0, align="centre", ink=OFF)
