"""Answering with any number up to 144, on a panel of nine buttons that has no 0.

Each button stands for one of nine numbers on the trainer's pads. A number is always on the button
of its last digit, or of the one before if that is a 0. So a child who ignores the pads and types
5 and then 6 has also picked 56, and up to 9 the pads are simply the buttons.

>>> [button_for(number) for number in (7, 12, 40, 56, 120)]
[7, 2, 4, 6, 2]
"""

from random import Random

from kiosk.arithmetic.facts import Fact

#: By button, from 1 to 9.
Pads = tuple[int, ...]
PLAIN: Pads = tuple(range(1, 10))


def button_for(number: int) -> int:
    return int(str(number).rstrip("0")[-1])


def pads_for(answer: int, stride: int, luck: Random) -> Pads:
    """The answer among its neighbours: first those `stride` apart, and then the nearest.

    It is as likely to be at the end of either run as in its middle, so its place tells nothing.
    """
    if answer in PLAIN:
        return PLAIN
    by_button: dict[int, int] = {}
    for number in (answer, *_run(answer, stride, luck), *_run(answer, 1, luck)):
        by_button.setdefault(button_for(number), number)
    return tuple(by_button[button] for button in PLAIN)


def _run(answer: int, stride: int, luck: Random) -> list[int]:
    """Ten numbers in steps of `stride`, all above 0, of which one is the answer. In any order."""
    first = answer - stride * luck.randrange(min(10, -(-answer // stride)))
    return luck.sample(range(first, first + 10 * stride, stride), 10)


def is_right(pressed: tuple[int, ...], pads: Pads, answer: int) -> bool:
    """Whether the last press picked the answer, or all add up to it as in Number Knockout."""
    adds_up = len(set(pressed)) == len(pressed) and sum(pressed) == answer
    return bool(pressed) and (pads[pressed[-1] - 1] == answer or adds_up)


def is_copied(pressed: tuple[int, ...], pads: Pads, fact: Fact) -> bool:
    """Whether the presses make the answer only by repeating the sum: 3 and 4, for 3 + 4."""
    repeats = sorted(pressed) == sorted(fact.operands) and sum(pressed) == fact.target
    return repeats and pads[pressed[-1] - 1] != fact.target
