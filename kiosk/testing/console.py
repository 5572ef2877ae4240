"""A mock cabinet driven by lines of text, which says what it shows after each."""

import io
import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PIL import Image, UnidentifiedImageError

from kiosk.controls import PANELS
from kiosk.errors import KioskError
from kiosk.targets import write_target
from kiosk.testing.cabinet import SCREENS, MockCabinet

HELP = """\
choose LABEL              pick a menu item: choose Main Event
tap CONTROL...            tap each, then wait until a player is wanted: tap p1.2 p1.4 p1.enter
hold CONTROL SECONDS      hold select 3
press CONTROL             close a contact, and let no time pass; `release` opens it
wait [SECONDS]            let time pass; with no number, until a player is wanted
dice FACE...              load the next faces to be thrown: dice 4 2
plug PART                 plug in the stick, hdmi, oled1 or oled2; `unplug` pulls it out
screenshot FILE [SCREEN]  save a PNG of hdmi (the default), oled1 or oled2
status                    print the status as JSON
help, quit
The controls are p1.1 to p1.9, p1.roll, p1.enter, the same for p2, left, right, select and reset.
A line that starts with # is a comment."""

LONGEST_WAIT = 7 * 24 * 3600
GLANCE = 0.5
ALIASES = {"save": "screenshot", "shot": "screenshot", "settle": "wait", "advance": "wait"}


class Console:
    """Works a mock cabinet by lines of text, and prints what it shows."""

    def __init__(self, cabinet: MockCabinet, say: Callable[[str], None]) -> None:
        self._cabinet = cabinet
        self._say = say

    def obey(self, line: str) -> None:
        """Carry out one line. Raises ValueError, with nothing done, if it makes no sense."""
        cab = self._cabinet
        verb, *words = line.split() or ["#"]
        if verb.startswith("#"):
            return
        match [ALIASES.get(verb.lower(), verb.lower()), *words]:
            case ["choose", _, *_]:
                cab.choose(" ".join(words).strip("\"'"))
            case ["tap", _, *_]:
                before = self._reading()
                cab.tap(*words)
                self._watch(before)
            case ["hold", control, seconds]:
                cab.hold(control, _seconds(seconds))
            case ["press", control]:
                cab.press(control)
            case ["release", control]:
                cab.release(control)
            case ["wait"]:
                self._watch(self._reading())
            case ["wait", seconds]:
                cab.advance(_seconds(seconds))
            case ["dice", _, *_] if all(word.isdecimal() for word in words):
                cab.load_dice(*map(int, words))
            case ["plug" | "unplug" as doing, part]:
                cab.plug(part.lower(), doing == "plug")
            case ["screenshot", _, *_]:
                self._screenshot(words)
            case ["status"]:
                self._say(json.dumps(cab.status()))
                return
            case ["help"]:
                self._say(HELP)
                return
            case _:
                usage = [row for row in HELP.splitlines() if row.startswith(f"{verb.lower()} ")]
                raise ValueError(
                    f"{line.strip()!r} is not understood. Try:\n{''.join(usage) or HELP}"
                )
        self.show()

    def show(self) -> None:
        cab = self._cabinet
        for screen in SCREENS:
            if text := cab.text(screen):
                self._say(f"{screen:6} {' | '.join(text)}")
        lit = cab.lamps
        panels = (" ".join(c.legend if lit[c] else "." for c in panel.controls) for panel in PANELS)
        self._say("lamps  p1: {}   p2: {}".format(*panels))
        game = cab.status()["game"]
        if game and game["dice"]:
            kept = f"   keeping {_spaced(game['keep'])}" if game.get("keep") else ""
            self._say(f"dice   {_spaced(game['dice'])}{kept}")
        if menu := cab.menu():
            self._say(f"choose {', '.join(menu)}")

    def _reading(self) -> list[str]:
        return next(filter(None, map(self._cabinet.text, SCREENS)), [])

    def _watch(self, seen: list[str]) -> None:
        """Settle, telling of what passes meanwhile: a bust, a summary, a computer's turn."""
        cab = self._cabinet
        while cab.status()["busy"]:
            text = self._reading()
            news = [
                words
                for words in text
                if words not in seen and not words.replace(",", "").isdecimal()
            ]
            if news:
                self._say(f"...    {' | '.join(news)}")
            seen = text
            cab.advance(GLANCE)

    def _screenshot(self, words: list[str]) -> None:
        screens = [word.lower() for word in words if word.lower() in SCREENS] or ["hdmi"]
        name = " ".join(word for word in words if word.lower() not in SCREENS).strip("\"'")
        self._cabinet.image(screens[0]).save(png := io.BytesIO(), "PNG")
        try:
            write_target(Path(name), png.getvalue(), "a screenshot", self._is_a_screenshot)
        except KioskError as error:
            raise ValueError(str(error)) from None

    def _is_a_screenshot(self, path: Path) -> bool:
        """A PNG of just the size of one of this cabinet's screens is taken for one."""
        with suppress(UnidentifiedImageError), Image.open(path, formats=["PNG"]) as found:
            return any(found.size == self._cabinet.image(screen).size for screen in SCREENS)
        return False


def _seconds(written: str) -> float:
    number = written.lower().removesuffix("s")
    if not (number.replace(".", "", 1).isdecimal() and float(number) <= LONGEST_WAIT):
        raise ValueError(
            f"{written!r} is not a time. Write seconds, such as 0.5, up to {LONGEST_WAIT}"
        )
    return float(number)


def _spaced(faces: list[int]) -> str:
    return " ".join(map(str, faces))
