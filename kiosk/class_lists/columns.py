"""Which columns have the children's names, in a table with no heading to say so.

"Oliver, Amelia" is two children and "Oliver, Smith" is one. Common given names tell them apart.
"""

from collections.abc import Callable, Mapping, Sequence

from kiosk.class_lists.common_names import has_given
from kiosk.class_lists.names import is_name
from kiosk.class_lists.refusals import WHICH_COLUMN, Refused

Cells = Sequence[str]
#: In a shorter column, it may be chance that several names are the same.
_FEW = 4
#: In a column this long, it is no chance if none is a common given name.
_MANY = 10


def name_columns(columns: Mapping[int, Cells]) -> list[int]:
    """The columns in which each cell is another child. Refuses where that would be a guess."""
    names = {at: [*filter(is_name, cells)] for at, cells in columns.items()}
    names = {at: cells for at, cells in names.items() if len(cells) > len(columns[at]) / 2}
    # A teacher's name or a house comes again and again.
    names = {at: cells for at, cells in names.items() if _is_varied(cells)} or names
    if len(names) < 2:
        return list(names)
    if all(_share(lambda name: " " in name, cells) > 0.8 for cells in names.values()):
        return list(names)  # each cell is a whole name
    shares = {at: _share(has_given, cells) for at, cells in names.items()}
    given = [at for at, share in shares.items() if share > max(shares.values()) / 5]
    lengths = [len(cells) for cells in names.values()]
    # Children who stand side by side run out in the last row or the last column.
    tails_off = lengths == sorted(lengths, reverse=True) and lengths[0] > lengths[-1]
    if len(given) == len(names) or (len(given) > 1 and (tails_off or lengths[0] == 1)):
        return list(names)
    if len(names) == 2 and (given or not tails_off):
        # A wrong reading shows in the preview's letters, or in its count.
        return given or [min(names, key=lambda at: _share(str.isupper, names[at]) > 0.5)]
    is_in_pairs = len(names) % 2 == 0 and given in (list(names)[::2], list(names)[1::2])
    if is_in_pairs or (len(given) == 1 and lengths[0] >= _MANY):
        return given
    raise Refused(WHICH_COLUMN, "they may be children side by side, or parts of one name")


def _is_varied(cells: Cells) -> bool:
    return len(set(cells)) > (len(cells) / 2 if len(cells) >= _FEW else min(len(cells) - 1, 1))


def _share(is_so: Callable[[str], bool], cells: Cells) -> float:
    return sum(map(is_so, cells)) / len(cells)
