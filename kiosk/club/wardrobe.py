"""The rivals of a career, and what there is to win from them and wear."""

from collections.abc import Iterable

#: Each rival, the item that is won from it, and where that is worn.
_PRIZES = (
    ("ladybird", "spotted-wings", "back"),
    ("chick", "chick-slippers", "boots"),
    ("frog", "frog-goggles", "eyes"),
    ("crab", "crab-claws", "gloves"),
    ("bee", "bee-wings", "back"),
    ("monkey", "banana-boots", "boots"),
    ("penguin", "bow-tie", "neck"),
    ("fox", "fox-mask", "eyes"),
    ("ghost", "ghost-cape", "back"),
    ("clown", "clown-ruff", "neck"),
    ("panda", "panda-paws", "gloves"),
    ("astronaut", "jet-pack", "back"),
    ("superhero", "hero-mask", "eyes"),
    ("triceratops", "dino-boots", "boots"),
    ("knight", "gauntlets", "gloves"),
    ("octopus", "pearl-necklace", "neck"),
    ("snowman", "ice-mask", "eyes"),
    ("mummy", "gold-collar", "neck"),
    ("unicorn", "rainbow-gloves", "gloves"),
    ("footballer", "gold-boots", "boots"),
    ("dragon", "dragon-wings", "back"),
)
RIVAL_LOOKS = tuple(rival for rival, _, _ in _PRIZES)
GEAR: dict[str, str] = {item: slot for _, item, slot in _PRIZES}


def costume(look: str, won: Iterable[str]) -> str:
    """The look and the last item won in each slot, such as "cat+spotted-wings+gold-boots"."""
    return "+".join((look, *_by_slot(won).values()))


def unpacked(boxer: str) -> tuple[str, dict[str, str]]:
    """A costume's look, and its item in each slot."""
    look, *items = boxer.split("+")
    return look, _by_slot(items)


def _by_slot(items: Iterable[str]) -> dict[str, str]:
    return {GEAR[item]: item for item in items if item in GEAR}
