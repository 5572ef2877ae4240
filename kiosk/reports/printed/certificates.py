"""A certificate for each child. It names only what that child has truly earned."""

from collections.abc import Iterator
from math import cos, sin, tau
from typing import NamedTuple

from kiosk.club.boxers import Boxer
from kiosk.club.ladder import GYMS
from kiosk.club.words import belt_name, name_of
from kiosk.display.hdmi.svg import Art, load, together
from kiosk.reports import standing
from kiosk.reports.groups import Group
from kiosk.reports.printed import pictures
from kiosk.reports.printed.document import Design, Document
from kiosk.text.words import Text, _, counted, dotted

TITLE, NAME, DATE, SIGNED = _("Certificate"), _("Name"), _("Date"), _("Signed")
#: How many honours are named under the greatest.
MOST_OTHERS = 3
RAYS = 20
#: Each of the stars round the boxer: across, down, its size and its angle.
_STARS = (
    *((-330, -170, 1.5, -14), (-380, 0, 1.0, 10), (-235, -262, 0.9, 20)),
    *((330, -170, 1.5, 14), (380, 0, 1.0, -10), (235, -262, 0.9, -20)),
)


class Honour(NamedTuple):
    """Something that a child has earned."""

    name: Text
    picture: Art


def honours(boxer: Boxer, facts: int) -> Iterator[Honour]:
    """What a boxer has earned, the greatest first. `facts` is how many it has mastered."""
    titles, belts, (wins, cups) = standing.titles(boxer), standing.belts(boxer), boxer.tally
    if titles:
        highest, has_all = titles[-1], len(titles) == len(GYMS)
        name = _("Champion of every gym") if has_all else _("Champion: {gym}", gym=highest.name)
        yield Honour(name, pictures.title_belt(highest.rival))
    if cups:
        yield Honour(counted("{count} cup won", "{count} cups won", cups), load("props/trophy"))
    if belts:
        yield Honour(_("Belt: {name}", name=belt_name(belts[-1])), pictures.belt(belts[-1]))
    if facts:
        mastered = counted("{count} fact mastered", "{count} facts mastered", facts)
        yield Honour(mastered, load("props/star"))
    if wins:
        yield Honour(counted("{count} match won", "{count} matches won", wins), load("props/medal"))
    if bouts := standing.bouts(boxer):
        fought = counted("{count} bout fought", "{count} bouts fought", bouts)
        yield Honour(fought, load("props/bell"))


def _sheets(document: Document, group: Group) -> Iterator[str]:
    say, picture = document.say, document.picture
    frame, glory = _frame(), _glory()
    membership = Honour(_("Member of the club"), load("props/bell"))
    for boxer in group.boxers:
        greatest, *others = [*honours(boxer, group.mastered(boxer))] or [membership]
        listed = "".join(
            f"<li>{picture(other.picture)}<p>{say(other.name)}</p></li>"
            for other in others[:MOST_OTHERS]
        )
        belts = pictures.every_belt(boxer)
        rack = "".join(map(picture, belts)) if len(belts) > 1 else ""
        issuer = dotted("Dice Kiosk", group.name if group.school_class else "")
        yield (
            f'<div class="sheet">{picture(frame, "frame")}<div class="inside">'
            f'<div><p class="issuer">{say(issuer)}</p><h1>{say(TITLE)}</h1></div>'
            f'<div class="hero">{picture(glory, "glory")}'
            f"{picture(pictures.cheering(boxer.card), 'boxer')}{picture(greatest.picture, 'prize')}"
            f'<p class="initials">{say(name_of(boxer.card))}</p></div>'
            f"{document.line_to_write_on(NAME)}"
            f"<h2>{say(greatest.name)}</h2>{listed and f'<ul>{listed}</ul>'}"
            f'<div class="belts">{rack}</div><div class="signed">'
            f"{document.line_to_write_on(DATE)}{document.line_to_write_on(SIGNED)}"
            "</div></div></div>"
        )


def _frame() -> Art:
    """A ring from above, with three ropes and four posts. A unit is a fifth of a millimetre."""
    width, height = 920, 1250
    ropes = "".join(
        f'<rect x="{inset}" y="{inset}" width="{width - 2 * inset}" height="{height - 2 * inset}"'
        f' fill="none" stroke="{colour}" stroke-width="{thickness}"/>'
        for inset, rope in ((20, "#ff5a4f"), (36, "#ffffff"), (52, "#3fa9ff"))
        for colour, thickness in (("#10131f", 12), (rope, 7))
    )
    pad = '<circle r="33" fill="#304cb8" stroke="#10131f" stroke-width="4"/>'
    post = together(Art(pad, -35, -35, 35, 35), load("props/star").at(0, 2, 0.95))
    posts = (post.at(x, y) for x in (36, width - 36) for y in (36, height - 36))
    return together(Art(ropes, 0, 0, width, height), *posts)


def _glory() -> Art:
    """The rays and the stars behind a boxer."""

    def rim(ray: float) -> str:
        return f"{300 * sin(tau * ray / RAYS):.0f} {-300 * cos(tau * ray / RAYS):.0f}"

    rays = "".join(f"M0 0L{rim(ray - 0.28)}L{rim(ray + 0.28)}Z" for ray in range(RAYS))
    sun = f'<circle r="270" fill="#fff6e0"/><path d="{rays}" fill="#ffdf8a"/>'
    stars = (load("props/star").at(*star) for star in _STARS)
    return together(Art(sun, -430, -305, 430, 305), *stars)


CERTIFICATES = Design(_("Certificates"), "certificates", _sheets)
