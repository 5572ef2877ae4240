"""Brings a game that an earlier release saved up to today's shape."""

import re
from typing import Any

from kiosk.engine.rules import PERSON

_SLIP = re.compile(
    r"Player (\d) (banked|rolled on with) ([\d,]+) in turn (\d+)\. "
    r"Better: keep (?:a )?([\d-]+), (bank|roll)\."
)


def upgrade(match: dict[str, Any], state: dict[str, Any]) -> None:
    """Changes decoded JSON in place. A later save is left as it is."""
    match["setup"]["seats"] = [sitter or PERSON for sitter in match["setup"]["seats"]]
    if match.get("show_target") and "corners" in state:
        state["show_target"] = True
    if "corners" in state and (hints := match.pop("notes", None)):
        throw, aid = hints  # versions 2 and 3 kept Main Event's hints beside its state
        state["aid"] = aid if throw == match["throws"] else 0
    if (slip := match.get("slip")) and (told := _SLIP.fullmatch(slip["story"])):
        player, did, points, turn, keep, better = told.groups()
        match["notes"] = {
            "cost": slip["cost"],
            "seat": int(player) - 1,
            "turn": int(turn),
            "points": int(points.replace(",", "")),
            "banked": did == "banked",
            "keep": [int(face) for face in keep.split("-")],
            "bank": better == "bank",
        }
