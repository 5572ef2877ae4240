"""The parts list and the placement list, as JLCPCB's assembly service reads them."""

import cmath
import csv
import re
from collections.abc import Iterable, Sequence
from io import StringIO
from math import radians
from pathlib import Path
from typing import NamedTuple

from tools.board.kicad import SCHEMATIC, export_one
from tools.board.placement import Place


class CannotOrder(Exception):
    """A part that JLCPCB could not pick, or might put on wrongly."""


class BomRow(NamedTuple):
    """All of the board's parts of one kind, from their fields in the schematic."""

    references: str
    part: str
    package: str
    lcsc: str
    maker: str
    mpn: str
    second_maker: str
    second_mpn: str


class Correction(NamedTuple):
    """How JLCPCB's footprint for a part must be laid to cover KiCad's."""

    #: Anticlockwise.
    degrees: int = 0
    #: Where its origin falls, in mm from the origin of KiCad's, with y upwards.
    origin: complex = 0


#: These lie the same in both libraries, and work either way round.
PLAIN_PACKAGES = {"R_0603_1608Metric", "C_0603_1608Metric", "Fuse_1812_4532Metric"}
#: By number as well as package, since JLCPCB draws one package differently for different parts.
#: The board's README gives the evidence for each.
CORRECTIONS = {
    ("C125094", "LED_0603_1608Metric"): Correction(),
    ("C8678", "D_SMA"): Correction(),
    ("C152458", "D_SOD-123"): Correction(),
    ("C20526", "SOT-23"): Correction(180),
    ("C52895", "SOT-23"): Correction(180),
    ("C51118", "SOT-23-5"): Correction(270),
    ("C100026", "SOT-89-3"): Correction(90, -0.65),
    ("C5590", "SOIC-14_3.9x8.7mm_P1.27mm"): Correction(270),
    ("C5947", "SOIC-16_3.9x9.9mm_P1.27mm"): Correction(270),
    ("C158012", "JST_XH_B2B-XH-A_1x02_P2.50mm_Vertical"): Correction(180, 1.25),
    ("C131334", "JST_PH_B4B-PH-K_1x04_P2.00mm_Vertical"): Correction(180, 3),
    ("C9138", "IDC-Header_2x20_P2.54mm_Vertical"): Correction(270, 1.27 - 24.13j),
    ("C381116", "BarrelJack_Kycon_KLDX-0202-xC_Horizontal"): Correction(0, -3.1 - 2.35j),
}
#: The schematic's fields, in the order of a `BomRow`.
FIELDS = "Reference,Part,Footprint,LCSC,Maker,MPN,Second maker,Second MPN"


def lines(schematic: Path = SCHEMATIC) -> list[BomRow]:
    """What to order. Every part must have an LCSC number, and every number must be one part's."""
    options = ("--fields", FIELDS, "--labels", FIELDS, "--ref-range-delimiter", "")
    table = export_one(schematic, "sch export bom --group-by LCSC,MPN,Footprint", ".csv", *options)
    _, *rows = csv.reader(table.decode().splitlines())
    found: dict[str, BomRow] = {}
    for references, part, footprint, *rest in rows:
        line = BomRow(references, part, footprint.partition(":")[2], *rest)
        if not re.fullmatch(r"C\d+", line.lcsc):
            raise CannotOrder(f"{references}: the LCSC field needs a number, such as C25804")
        if other := found.get(line.lcsc):
            raise CannotOrder(f"{references} and {other.references} differ, but share {line.lcsc}")
        found[line.lcsc] = line
    return list(found.values())


def parts_csv(order: Iterable[BomRow]) -> str:
    """The bill of materials. Its Comment is the MPN, to compare with what JLCPCB picks."""
    rows = ((line.mpn, line.references, line.package, line.lcsc) for line in order)
    return _csv(("Comment", "Designator", "Footprint", "LCSC Part #"), rows)


def makers_csv(order: Iterable[BomRow]) -> str:
    """What each part is and who else makes it, for a person who must find a substitute."""
    heads = ("Designator", "Quantity", "Part", "LCSC", "Maker", "MPN", "Second maker", "Second MPN")
    rows = (
        (references, references.count(",") + 1, part, *sources)
        for references, part, _package, *sources in order
    )
    return _csv(heads, rows)


def placement_csv(order: Iterable[BomRow], places: Iterable[Place]) -> str:
    """Where each part goes, by the origin and angle of JLCPCB's own footprint for it."""
    numbers = {name: line.lcsc for line in order for name in line.references.split(",")}
    rows = []
    for place in places:
        correction = _correction(place, numbers[place.reference])
        at = place.origin + correction.origin * cmath.rect(1, radians(place.degrees))
        degrees = f"{(place.degrees + correction.degrees) % 360:g}"
        rows.append(
            (place.reference, f"{at.real:.3f}", f"{at.imag:.3f}", "Top", degrees, place.value)
        )
    # The cabinet's tools find each socket by its Comment.
    return _csv(("Designator", "Mid X", "Mid Y", "Layer", "Rotation", "Comment"), rows)


def _correction(place: Place, lcsc: str) -> Correction:
    if place.package in PLAIN_PACKAGES:
        return Correction()
    if (lcsc, place.package) not in CORRECTIONS:
        raise CannotOrder(
            f"{place.reference}: JLCPCB's angle for {lcsc} on {place.package} is not known."
            " Add it to CORRECTIONS in tools/board/jlcpcb.py."
        )
    return CORRECTIONS[lcsc, place.package]


def _csv(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    csv.writer(text := StringIO(), lineterminator="\n").writerows((heads, *rows))
    return text.getvalue()
