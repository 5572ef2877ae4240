"""The one kind of error that is shown to people without a traceback, and a check's verdict."""

from typing import NamedTuple


class KioskError(Exception):
    """Something a builder or operator can put right. The message names the cause and the cure."""

    @property
    def cause_and_cure(self) -> tuple[str, str]:
        """The cause is the first sentence."""
        cause, _, cure = str(self).partition(". ")
        return cause, cure


class Finding(NamedTuple):
    """What one of the doctor's checks found, in English and for somebody with a shell."""

    check: str
    ok: bool
    detail: str
    fix: str = ""
    #: Tells apart a check's outcomes, where an operator must be told different things.
    kind: str = ""

    def __str__(self) -> str:
        fix = f". Fix: {self.fix}" if self.fix else ""
        return f"{'ok' if self.ok else 'FAIL':5}{self.check:16}{self.detail}{fix}"
