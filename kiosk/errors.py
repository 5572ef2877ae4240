"""The one kind of error that is shown to people without a traceback."""


class KioskError(Exception):
    """Something a builder or operator can put right. The message names the cause and the cure."""

    @property
    def cause_and_cure(self) -> tuple[str, str]:
        """The cause is the first sentence."""
        cause, _, cure = str(self).partition(". ")
        return cause, cure
