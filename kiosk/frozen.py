"""Changed copies of frozen dataclasses, for those that are copied at every press."""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace  # so that mypy checks each change against its field
else:
    _new, _set = object.__new__, object.__setattr__

    def replace(original, /, **changes):
        """`dataclasses.replace`, several times as quick, since it goes round `__init__`.

        The class must have no slots, no `__post_init__` and no cached properties.

        >>> from kiosk.games.ten_thousand.scoring import STANDARD, HouseRules
        >>> replace(STANDARD, goal=5000) == HouseRules(goal=5000) != STANDARD
        True
        >>> replace(STANDARD, gaol=5000)
        Traceback (most recent call last):
        TypeError: HouseRules lacks a field among gaol
        """
        fields = original.__dict__
        # With `|`, Python 3.11 would take twice as long to read each of the copy's fields.
        changed = {**fields, **changes}
        # The count is the quick test: only a name that is new makes it grow.
        if len(changed) > len(fields) and changes.keys() - original.__dataclass_fields__.keys():
            raise TypeError(f"{type(original).__name__} lacks a field among {', '.join(changes)}")
        copy = _new(type(original))
        _set(copy, "__dict__", changed)
        return copy
