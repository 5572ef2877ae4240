"""A plain player who works a MockCabinet's buttons, for benchmarks, screenshots and tests."""

from collections.abc import Iterator
from typing import Any

from kiosk.arithmetic.facts import operation_of
from kiosk.arithmetic.making import combinations
from kiosk.arithmetic.pads import button_for
from kiosk.controls import PANELS
from kiosk.testing.cabinet import MockCabinet

BANK_AT = 350


def presses(cabinet: MockCabinet, mode: str = "addition") -> Iterator[list[str]]:
    """The buttons to tap for each move in turn, until the game is over.

    Between moves the caller taps them, and lets time pass until a player is wanted.
    """
    while (status := cabinet.status())["scene"] == "game":
        game, lit = status["game"], cabinet.lamps
        rolls = [panel.roll.value for panel in PANELS if lit[panel.roll]]
        enters = [panel.enter.value for panel in PANELS if lit[panel.enter]]
        if enters and "keep" in game and game["turn_points"] >= BANK_AT:
            yield enters[:1]
        elif rolls:
            yield rolls[:1]
        elif game.get("keep") == []:
            yield [next(lamp for lamp, on in lit.items() if on)]  # a face, to have something kept
        else:
            yield from _answers(cabinet, game, operation_of(mode).answer(*game["dice"]))


def _answers(cabinet: MockCabinet, game: dict[str, Any], target: int) -> Iterator[list[str]]:
    taken = None
    for seat in (0, 1) if game["turn"] is None else (game["turn"],):
        ways = [way for way in combinations(tuple(game["numbers"][seat]), target) if way != taken]
        now = cabinet.status()["game"]
        if ways and now and now["winners"] is None and now.get("round") == game.get("round"):
            taken = ways[0]
            panel = PANELS[game.get("panels", (0, 1))[seat]]
            yield [*(panel.numbers[n].value for n in taken), panel.enter.value]


def play_out(cabinet: MockCabinet, mode: str = "addition") -> None:
    """Play the game in progress to its result."""
    for move in presses(cabinet, mode):
        cabinet.tap(*move)
        cabinet.settle()


def is_between_sums(cabinet: MockCabinet) -> bool:
    """Whether a Career bout is on, and is not yet ready for the next answer."""
    status = cabinet.status()
    return status["scene"] == "game" and status["game"]["phases"][0] not in ("asking", "mending")


def right_button(cabinet: MockCabinet) -> int:
    """The number that answers the sum of a Career bout."""
    return button_for(cabinet.status()["game"]["answers"][0])


def punch(cabinet: MockCabinet, panel: str = "p1", right: bool = True) -> list[str]:
    """The buttons to tap to answer the sum of a Career bout, rightly or wrongly."""
    button = right_button(cabinet)
    return [f"{panel}.{button if right else button % 9 + 1}", f"{panel}.enter"]
