"""parts.md: what to buy and to cut, how far the leads reach, and what it takes to tip it."""

from collections.abc import Iterator
from itertools import groupby

from build123d import Compound

from kiosk.controls import LAMPS, Control
from tools import shopping
from tools.cabinet import access, tipping
from tools.cabinet.fittings import WEIGHT_WASHER
from tools.cabinet.layout import PIECES
from tools.cabinet.leads import HELD_UP, leads
from tools.cabinet.model import Model
from tools.cabinet.nesting import Bed
from tools.cabinet.settings import Pair
from tools.shopping import LEAD_SLACK, Purchase, named, plain, shopping_list, table

Row = tuple[object, ...]


def parts_page(model: Model, beds: dict[str, Bed]) -> str:
    screen = model.settings.screen
    size = Compound([sheet.solid for sheet in model.sheets.values()]).bounding_box().size
    heaviest = max(access.piece_kilograms(model, piece) for piece in PIECES)
    return f"""\
<!-- Written by `python -m tools.cabinet` from cabinet.toml and products.toml. Do not edit. -->

# Parts for the cabinet

It is {size.X:.0f} mm wide, {size.Y:.0f} mm deep and {size.Z:.0f} mm tall, \
and weighs about {tipping.kilograms(model):.0f} kg. **Nothing on this page has been ordered.**

## What to buy

The numbers and prices were seen in other makers' published lists of parts, from several years, and
not in a shop. Check that each is in stock and is what its name says. Cutting costs extra.

{shopping_list(_needed(model, beds))}

Another monitor fits if it has HDMI, speakers and screw holes 75 or 100 mm apart, and is no larger
than {_by(screen.bay)} and {screen.bay_depth:g} mm thick. It must come on by itself when it gets \
power, since its buttons will be shut in.

### The small screens, if you want them

The game is whole without them. One needs no soldering, and shows both players. With two, each
player has one, but a pad on the back of player 1's must be bridged with solder.

{shopping_list(_optional())}

### Where the sizes come from

| Part | Source |
| --- | --- |
| The monitor | Raspberry Pi's documentation. Its drawing could not be read, so the height of its \
picture is assumed, and the mount has long slots for both patterns of screws. |
| The small screens (OLEDs) | Adafruit's own design files |
| The buttons | Adafruit's figures for the holes, and other makers' models of the 30 mm one for \
the rest. The 24 mm one is assumed to be as tall. |
| The weights, the USB socket | Their makers' figures, as others have quoted them |
| The lock | The usual hole for a 19 mm cam lock. Its cam's length is assumed. |

## Sheets

Cut [the test piece](sheets/test-piece.svg) ([DXF](sheets/test-piece.dxf)) first. The lines are \
hairlines, so zoom in to see them.

{table(("Sheet", "Parts"), _sheets(beds))}

## Leads

These are in millimetres, in a straight line, and each must have {LEAD_SLACK} to spare for bends.
The players' pieces of the panel are in place, and the middle one is held {HELD_UP} mm higher.

{table(("The longest of its kind", "Reaches", "Is sold as"), _leads(model))}

## Safety

These are worked out on the model, standing loose.

{table(("What", "Figure", "Must be"), _safety(model, heaviest))}
"""


def _needed(model: Model, beds: dict[str, Bed]) -> Iterator[Purchase]:
    settings, stock = model.settings, model.settings.sheet
    yield from shopping.computer()
    yield named(1, "heat sink", "The Pi")
    yield named(1, "monitor", "The picture and the sound. It takes its power from the Pi.")
    yield from shopping.buttons()
    yield named(len(Control) + len(LAMPS), "button lead", "Each switch and each lamp")
    yield from (named(1, key) for key in ("board", "ribbon"))
    yield named(1, "lamp supply", "The lamps")
    yield named(1, "usb socket", "Backups on a stick")
    yield named(1, "lock", "The door")
    yield named(2 * settings.weights.in_a_stack, "weight", "**It tips without them**")
    for key, prefix, thickness in (
        ("plywood", "sheet", stock.thickness),
        ("clear", "clear", stock.clear),
    ):
        count = sum(name.startswith(prefix) for name in beds)
        yield named(count, key, f"Sheets of {_by(stock.bed)}, {thickness:g} mm thick")
    yield plain(len(model.bolts), f"M4 × {model.bolt_length} mm button-head bolt", "The joints")
    yield named(len(model.bolts), "m4 nut", "The joints")
    spacer = settings.screen.bay_depth - settings.screen.depth
    length = 2 * ((stock.thickness + spacer + 5) // 2)
    screws = f"M4 × {length:g} mm screw, washer and {spacer:g} mm spacer"
    yield plain(4, screws, "The monitor, if its own manual agrees with that thread")
    stack = settings.weights.in_a_stack * settings.weights.thickness
    length = 5 * ((stock.thickness + stack + 18) // 5)
    bolts = f"M6 × {length:g} mm hex-head bolt, locking nut and three {WEIGHT_WASHER} mm washers"
    yield plain(2, bolts, "The weights")
    yield named(1, "nylon screws", "The board, the Pi and the small screens")
    yield plain(1, "Black card, A2", "Behind the printed surround")
    yield plain(1, "Non-slip mat, and a cable tie", "Under it, and round the power leads")


def _optional() -> Iterator[Purchase]:
    yield named(2, "oled")
    yield named(1, "oled lead", "From the board to the first")
    yield named(1, "qt lead 400", "From the first to the second")


def _sheets(beds: dict[str, Bed]) -> Iterator[Row]:
    for name, bed in beds.items():
        files = f"{name}: [SVG](sheets/{name}.svg), [DXF](sheets/{name}.dxf)"
        yield files, ", ".join(pattern.name for pattern in bed)


def _leads(model: Model) -> Iterator[Row]:
    for _, kind in groupby(leads(model), lambda lead: lead.product):
        longest = max(kind, key=lambda lead: lead.reach)
        yield longest.name[0].upper() + longest.name[1:], round(longest.reach), longest.sold_as


def _safety(model: Model, heaviest: float) -> Iterator[Row]:
    push, slope = tipping.push_at_the_top(model), tipping.slope_that_tips(model)
    yield "The least push at its top that tips it", f"{push:.0f} N", f"{tipping.PUSH} N or more"
    yield "The least slope that tips it", f"{slope:.0f}°", f"{tipping.SLOPE}° or more"
    yield (
        f"The least shove that tips it, from a child who leans on the panel with {tipping.LEAN} N",
        f"{tipping.shove_while_leaning(model):.0f} N",
        f"{tipping.SHOVE} N or more",
    )
    yield (
        "The heaviest piece of the panel",
        f"{heaviest:.2f} kg",
        f"{access.HEAVIEST_PIECE} kg or less",
    )


def _by(size: Pair) -> str:
    return f"{size[0]:g} × {size[1]:g} mm"
