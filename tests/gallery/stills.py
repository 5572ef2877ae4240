"""Screens that are easier to make up than to reach."""

from types import SimpleNamespace

from msgspec.structs import replace

from kiosk.text.conventions import read
from kiosk.text.language import CATALOGUES
from kiosk.text.words import Message
from tests.playing import scene


class Still:
    """Stands in for a cabinet that shows one picture, and if `at` is given, only at that time."""

    def __init__(self, picture, at=None):
        self.now, self._frozen = at or picture.epoch + 1, bool(at)
        self.backstage = SimpleNamespace(picture=lambda: picture)

    def advance(self, seconds):
        self.now += 0 if self._frozen else seconds


def every_reason(cab, coach):
    """The hint that is showing, with each reason that the game's coach can give."""
    shown = cab.backstage.picture()
    for message in read(CATALOGUES / "es.po"):
        if coach in dict(message.locations):
            reason = Message(message.id).of(points=10_050, number=88)
            view = replace(shown.view, advice=replace(shown.view.advice, detail=reason))
            yield message.id, Still(replace(shown, view=view))


def go_home(cab):
    while scene(cab) != "menu":
        cab.tap("select")
