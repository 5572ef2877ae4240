"""A list of parts to buy, as Markdown, with its total and what that total leaves out."""

import tomllib
from collections import Counter
from collections.abc import Iterable
from functools import cache
from math import ceil
from pathlib import Path
from typing import NamedTuple

import msgspec

from kiosk.controls import ENTERS, ROLLS, Control

PRODUCTS = Path(__file__).parents[1] / "hardware/products.toml"
#: Added to a lead's straight line for its bends, in millimetres.
LEAD_SLACK = 20
UNSEEN = "not seen"


class Product(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    number: str = ""
    dollars: float | None = None
    pack: int = 1
    length: int = 0


class Purchase(NamedTuple):
    count: int
    product: Product
    purpose: str = ""

    @property
    def packs(self) -> int:
        return ceil(self.count / self.product.pack)


@cache
def products() -> dict[str, Product]:
    return msgspec.convert(tomllib.loads(PRODUCTS.read_text("utf-8")), dict[str, Product])


def named(count: int, key: str, purpose: str = "") -> Purchase:
    return Purchase(count, products()[key], purpose)


def plain(count: int, name: str, purpose: str = "") -> Purchase:
    """Something that any hardware shop has, of any make."""
    return Purchase(count, Product(name), purpose)


def computer() -> list[Purchase]:
    return [named(1, key) for key in ("pi", "pi supply", "card", "hdmi lead")]


def buttons() -> list[Purchase]:
    def product_and_purpose(control: Control) -> tuple[str, str]:
        if control in ROLLS:
            return "large yellow button", "ROLL"
        if control in ENTERS:
            return "large green button", "ENTER"
        if control.panel is not None:
            return ("red button", "blue button")[control.panel], f"Player {control.panel + 1}"
        return "clear button", "LEFT, SELECT, RIGHT and RESET"

    return [named(n, *kind) for kind, n in Counter(map(product_and_purpose, Control)).items()]


def shopping_list(lines: Iterable[Purchase]) -> str:
    lines = list(lines)
    priced = [line for line in lines if line.product.dollars is not None]
    total = sum(line.packs * (line.product.dollars or 0) for line in priced)
    left_out = len(lines) - len(priced)
    rest = "The other line is" if left_out == 1 else f"The other {left_out} lines are"
    heading = "Buy", "Part", "For", "Number", "Price"
    return (
        f"{table(heading, map(_row, lines))}\n\n"
        f"The {len(priced)} lines that have a price come to **${total:.2f}**, before tax and "
        f"delivery.{f' {rest} not in that total.' if left_out else ''}"
    )


def table(heading: tuple[object, ...], rows: Iterable[tuple[object, ...]]) -> str:
    lines = (heading, ("---",) * len(heading), *rows)
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def _row(line: Purchase) -> tuple[object, ...]:
    product = line.product
    packs = f"{line.packs} pack{'s' * (line.packs > 1)} of {product.pack}"
    price = UNSEEN if product.dollars is None else f"${line.packs * product.dollars:.2f}"
    count = packs if product.pack > 1 else line.count
    return count, product.name, line.purpose, product.number or UNSEEN, price
