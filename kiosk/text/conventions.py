"""What Babel knows of a language: its name, its numbers and lists, and its catalogue."""

from collections.abc import Sequence
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal, format_percent

from kiosk.text.words import Number


class Conventions:
    def __init__(self, locale: str) -> None:
        self._locale = Locale.parse(locale)
        name = self._locale.language_name or locale
        self.language_name = name[0].upper() + name[1:]

    def number(self, number: Number) -> str:
        locale = self._locale
        usual = (locale.percent_formats if number.percent else locale.decimal_formats)[None]
        whole = usual.pattern.replace(".###", "")
        pattern = whole.replace("0", "0." + "0" * number.places) if number.places else whole
        return (format_percent if number.percent else format_decimal)(number.value, pattern, locale)

    def one_of(self, choices: Sequence[str]) -> str:
        return format_list(choices, "or", self._locale)

    def read_catalogue(self, path: Path) -> GNUTranslations:
        """Compiled as it is read, so that there is no .mo file to go out of date."""
        compiled = BytesIO()
        with path.open(encoding="utf-8-sig") as source:
            write_mo(compiled, read_po(source, self._locale))
        return GNUTranslations(BytesIO(compiled.getvalue()))
