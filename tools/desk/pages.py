"""The desk build's generated files, as text."""

from collections import Counter
from collections.abc import Iterable, Iterator

from tools import shopping
from tools.desk import drawings, woodwork
from tools.desk.box import BATTEN_HEIGHT, BATTEN_THICKNESS, LID, PLYWOOD, Desk, Lead
from tools.shopping import LEAD_SLACK, Purchase, named, plain, products, shopping_list, table

BANNER = "<!-- Written by `python -m tools.draw_hardware`. Do not edit. -->"
LEADS_FOR = {
    "qt lead 400": "The thin leads from the HAT",
    "qt lead 100": "The thin leads between lamp boards",
    "button lead": "Each switch and each lamp",
}


def files(desk: Desk) -> dict[str, str]:
    return {"parts.md": _parts(desk), "wiring.md": _wiring(desk), **dict(drawings.drawn(desk))}


def _parts(desk: Desk) -> str:
    return f"""\
{BANNER}

# Parts for the desk build

You also need a TV or a monitor with HDMI and speakers. **Nothing on this page has been ordered.**
The numbers and prices were seen in other makers' published lists of parts, from several years, and
not in a shop. Check that each is in stock and is what its name says.

{shopping_list(_needed(desk))}

A timber yard will cut the wood to size, and then you need no saw.
"""


def _needed(desk: Desk) -> Iterator[Purchase]:
    yield from shopping.computer()
    yield named(1, "heat sink", "The Pi")
    yield from shopping.buttons()
    yield named(len(desk.encoders), "encoder", "Reading the buttons")
    yield named(len(desk.lamp_boards), "lamp board", "Lighting the buttons")
    yield named(1, "qt hat", "Joining the lamp boards to the Pi")
    for product, count in Counter(lead.product for lead in desk.leads()).items():
        yield named(count, product, LEADS_FOR[product])
    yield named(1, "nylon screws", "The Pi")
    yield named(4, "feet", "The floor")
    yield plain(1, "USB extension lead, 50 cm", "Backups on a stick")
    sheet, batten = (
        f"Plywood, {PLYWOOD} mm",
        f"Planed batten, {BATTEN_THICKNESS} × {BATTEN_HEIGHT} mm",
    )
    yield plain(2, f"{sheet}, {LID[0]} × {LID[1]} mm", "The lid and the floor")
    yield plain(2, f"{sheet}, {woodwork.SQUARE} × {woodwork.SQUARE} mm", "RESET")
    yield plain(2, f"{batten}, {LID[0]} mm long", "The front and the back")
    yield plain(2, f"{batten}, {LID[1] - 2 * BATTEN_THICKNESS} mm long", "The ends")
    screws = 2 * len(woodwork.LID_SCREWS) + 8
    yield plain(screws, "Countersunk wood screw, 3 × 16 mm", "The box")
    yield plain(1, "Double-sided foam tape, masking tape and clear sticky-backed film, a roll each")


def _wiring(desk: Desk) -> str:
    cuts = ((n, " and ".join(links) or "nothing") for n, links in enumerate(desk.cuts, 1))
    return f"""\
{BANNER}

# Wiring the desk build

Follow [the steps](README.md), and tick off each lead here. The pictures show the lid from
underneath, so player 1 is on the right. None of this has been tried on real hardware.

## The lamp boards

![The links to cut](addresses.svg)

{table(("Lamp board", "Cut"), cuts)}

{_leads(desk.thin_leads())}

## The lamps

![Each lamp's lead](lamps.svg)

{_leads(desk.lamp_leads())}

## The switches

![Each switch's lead](switches.svg)

Set-up learns where each switch is, so any socket of its own encoder will do. These are the ones
that [kiosk.toml](kiosk.toml) expects before it has learnt. Some encoders print AL and AR for the
joystick's LEFT and RIGHT.

{_leads(desk.switch_leads())}

A lead's reach is a straight line in millimetres, and each has {LEAD_SLACK} or more to spare.
Where the sockets are on the boards is estimated.
"""


def _leads(leads: Iterable[Lead]) -> str:
    rows = (
        (lead.start.name, lead.end.name, products()[lead.product].number, round(lead.reach))
        for lead in leads
    )
    return table(("From", "To", "Lead", "Reach, mm"), rows)
