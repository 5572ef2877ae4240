"""Run by `test_new_operation.py` in a process of its own, since operations are found at import."""

import io
import json
import shutil
import sys
from contextlib import redirect_stdout
from pathlib import Path

from kiosk.arithmetic import operations

folder = Path(sys.argv[1])
shutil.copy(Path(__file__).parents[2] / "examples/multiplication.py", folder)
operations.__path__.append(str(folder))

from kiosk.arithmetic.facts import FACTS  # noqa: E402
from kiosk.cli import main  # noqa: E402
from kiosk.store.roster import add_boxer  # noqa: E402
from kiosk.testing import MockCabinet  # noqa: E402
from tests import gallery  # noqa: E402
from tests.club import ADA, find  # noqa: E402
from tests.playing import enter, game, operate, roll, scene, start, words  # noqa: E402
from tests.screens.layout import hdmi_faults, oled_faults  # noqa: E402

data = folder / "data"


def walk(cab):
    """The largest product is missed, taught and put right, and then the teacher looks."""
    cab.backstage.store.change(add_boxer(ADA))
    start(cab, "How to Play", "Training")
    cab.tap("right", "right")
    cab.advance(20)
    assert "3 × 4 = 12" in words(cab)
    yield "how to play"
    cab.tap("select")
    start(cab, "Back", "Training")
    yield "which sums"
    start(cab, "Multiplication", "ADA")
    roll(cab, 6, 6)
    assert "×" in words(cab) and "×" in words(cab, "oled1")
    yield "asked"
    enter(cab, 9, 8)
    cab.advance(4)
    assert "6 × 6 = 36" in words(cab) and "19 too few" in words(cab)
    yield "taught"
    cab.load_dice(3, 4, 4, 3)
    enter(cab, 1, 2, 3, 4, 5, 6, 7, 8)
    for _ in range(2):
        cab.settle()
        enter(cab, 3, 9)
    assert game(cab)["scores"] == [2]
    cab.advance(65)
    yield "result"
    while scene(cab) != "menu":
        cab.tap("p1.enter")
        cab.settle()
    find(cab, ADA)
    yield "own page"
    operate(cab, "Boxers", "ADA")
    yield "boxer"
    cab.choose("Multiplication")
    assert "3×4" in cab.text("hdmi")
    yield "grid"


def printed(*words):
    with redirect_stdout(io.StringIO()) as out:
        assert main(["progress", "--data-dir", str(data), *words]) == 0
    return out.getvalue()


shots = list(gallery.pictures(walk))
assert not (faults := hdmi_faults(shots, (1280, 720)) + oled_faults(shots, None)), faults
with MockCabinet(data, seed=1) as cab:
    for name in walk(cab):
        cab.advance(0.5)
        cab.image("hdmi").save(folder / f"{name}.png")

facts = json.loads(printed("--json"))["boxers"][0]["facts"]["multiplication"]
assert len(facts) == len(FACTS["multiplication"]) == 21
assert {fact["fact"]: fact["grade"] for fact in facts}["3x4"] == "fluent"
assert "Multiplication: 1/21 fluent" in printed()
assert "multiplication 6x6" in printed("--csv").splitlines()[1]
printed("--html", str(folder / "class.html"))
assert "3×4✓" in (folder / "class.html").read_text("utf-8")
