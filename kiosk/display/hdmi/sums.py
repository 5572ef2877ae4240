"""For any game that asks a sum: the board that the dice land on, and the numbers that match it."""

from kiosk.arithmetic.facts import operation_of
from kiosk.controls import PANELS
from kiosk.display.hdmi.canvas import MIDDLE, SMALL, Canvas, reusable
from kiosk.display.hdmi.lettering import BODY
from kiosk.display.hdmi.palette import GOLD, INK, MOODS, MUTED, Colour
from kiosk.display.hdmi.parts import advice_box, number_button, panel, thrown_dice
from kiosk.display.views import DiceView, Faces, Note

BOARD_TOP, BOARD_WIDTH, BOARD_HEIGHT = 92, 560, 170
DICE_Y = 164
NUMBERS = range(1, 10)


@reusable
def draw_sum(canvas: Canvas, throw: DiceView, key: str, target: int | None) -> None:
    """The dice in their places in the operation with this key, and then the target or a "?"."""
    operation = operation_of(key)
    before, between, after = operation.symbols
    panel(canvas, MIDDLE - BOARD_WIDTH / 2, BOARD_TOP, BOARD_WIDTH, BOARD_HEIGHT)
    plus, equals, answer = (622, 782, 854) if before else (550, 720, 808)
    apart, size = (66, 86) if before else (86, 108)
    if before:
        canvas.text(before, 506, DICE_Y, 50, align="right")
        canvas.text(after, 748, DICE_Y, 50)
    canvas.text(between, plus, DICE_Y, 52)
    canvas.text("=", equals, DICE_Y, 52)
    thrown_dice(canvas, throw, (plus - apart, plus + apart), DICE_Y, size=size)
    if target is None:
        canvas.text(operation.caption, MIDDLE, 240, colour=MUTED)
    else:
        working = f"{operation.steps(*throw.faces)[-1].question} ="
        canvas.text(working, MIDDLE + 30, 240, colour=MUTED, align="right")
        canvas.text(target, MIDDLE + 40, 240, colour=MUTED, align="left")
    shown = "?" if target is None else str(target)
    canvas.text(shown, answer, DICE_Y, 128, GOLD, width=96 if before else 130)


@reusable
def draw_prompt(canvas: Canvas, prompt: Note, advice: Note | None, top: float = 268) -> None:
    """Under the board. Advice takes the prompt's place."""
    if advice:
        lines = 1 + (canvas.measure(advice.detail, SMALL, BODY) > BOARD_WIDTH - 24)
        advice_box(canvas, advice, MIDDLE - BOARD_WIDTH / 2, top, BOARD_WIDTH, 52 + 30 * lines)
    elif prompt.title:
        wide = min(BOARD_WIDTH, canvas.measure(prompt.title, 34) + 48)
        canvas.box(MIDDLE - wide / 2, top, wide, 48, INK, radius=30)
        canvas.text(prompt.title, MIDDLE, top + 24, 34, MOODS[prompt.mood], width=wide - 30)


def pad_spot(number: int, x: float, y: float, size: float = 1) -> tuple[float, float]:
    """Where a number is, on a pad whose 5 is at `x`, `y`."""
    row, column = divmod(number - 1, 3)
    return x + 104 * size * (column - 1), y + 96 * size * (row - 1)


@reusable
def draw_pad(
    canvas: Canvas,
    side: int,
    numbers: Faces,
    picks: Faces,
    colour: Colour,
    middle: tuple[float, float],
    size: float = 1,
) -> None:
    """Three rows of three, as they are on that side's panel: lit, picked or crossed out."""
    radius, reach = 44 * size, 46 * size
    for number in NUMBERS:
        x, y = pad_spot(number, *middle, size)
        canvas.target(PANELS[side].numbers[number], x - reach, y - reach, 2 * reach, 2 * reach)
        if number in picks:
            canvas.disc(x, y, radius, INK, GOLD, 7)
            canvas.text(str(number), x, y, 53 * size, GOLD)
        else:
            number_button(canvas, number, x, y, colour if number in numbers else None, radius)
