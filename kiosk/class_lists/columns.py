"""Which columns have the children's names, in a table with no heading to say so.

"Oliver, Amelia" is two children and "Oliver, Smith" is one. Common given names tell them apart.
"""

from collections.abc import Callable, Mapping, Sequence

from kiosk.class_lists.common_names import has_common
from kiosk.class_lists.names import is_name
from kiosk.class_lists.refusals import WHICH_COLUMN, Refused

Cells = Sequence[str]
#: A column with a smaller share of common given names shows nothing: some surnames are such names.
_EVIDENCE = 0.1
#: In a shorter column, it may be chance that no name is common, or that several are the same.
_FEW = 4


def name_columns(columns: Mapping[int, Cells]) -> list[int]:
    """The columns in which each cell is another child. Refuses where that would be a guess."""
    names = {at: [*filter(is_name, cells)] for at, cells in columns.items()}
    names = {at: cells for at, cells in names.items() if len(cells) > len(columns[at]) / 2}
    # A teacher's name or a house comes again and again.
    names = {at: cells for at, cells in names.items() if _is_varied(cells)} or names
    if len(names) < 2:
        return list(names)
    shares = {at: _share(has_common, cells) for at, cells in names.items()}
    if (best := max(shares.values())) < _EVIDENCE:
        return _by_shape(names)
    given = [at for at, share in shares.items() if share > best / 3]
    is_in_pairs = given in (list(names)[::2], list(names)[1::2]) and len(names) % 2 == 0
    is_short = max(map(len, names.values())) < _FEW
    if len(given) == len(names) or (is_short and len(given) > 1 and not is_in_pairs):
        return list(names)
    if len(given) == 1 or is_in_pairs:
        return given
    raise Refused(WHICH_COLUMN, "they may be children side by side, or parts of one name")


def _by_shape(names: Mapping[int, Cells]) -> list[int]:
    """With no common name to go by. A wrong reading shows in the preview's letters or its count."""
    if all(_share(lambda name: " " in name, cells) > 0.8 for cells in names.values()):
        return list(names)
    if len(names) > 2 or len({len(cells) for cells in names.values()}) > 1:
        raise Refused(WHICH_COLUMN, "they may be children side by side, or parts of one name")
    # The given name comes first, unless the first column is surnames in capitals.
    return [min(names, key=lambda at: _share(str.isupper, names[at]) > 0.5)]


def _is_varied(cells: Cells) -> bool:
    return len(set(cells)) > (len(cells) / 2 if len(cells) >= _FEW else min(len(cells) - 1, 1))


def _share(is_so: Callable[[str], bool], cells: Cells) -> float:
    return sum(map(is_so, cells)) / len(cells)
