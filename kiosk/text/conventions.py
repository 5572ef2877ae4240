"""What Babel knows of a language: its name, its numbers and lists, and its catalogue."""

import logging
import re
from collections.abc import Mapping, Sequence
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError, core, localedata
from babel.lists import format_list
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po
from babel.numbers import format_decimal, format_percent

from kiosk.text.words import Number

log = logging.getLogger(__name__)

#: A blank line, a comment, or words in quotes. Babel would take a letter for a missing quote.
SOUND_LINE = re.compile(r'\s*(#.*|(msg\S+\s+)?"(\\.|[^"\\])*")?\s*')


class BadCatalogue(ValueError):
    """A catalogue cannot be used. The message names the file, and what to mend."""


class _NumbersAndLists(Locale):
    """A locale with its own copy of all that numbers and lists need, so that the rest can go."""

    # In place of Babel's properties, which would load the whole locale again.
    decimal_formats: Any = None
    percent_formats: Any = None
    number_symbols: Any = None
    list_patterns: Any = None

    def __init__(self, whole: Locale) -> None:
        super().__init__(whole.language, whole.territory, whole.script, whole.variant)
        for name in ("decimal_formats", "percent_formats", "number_symbols", "list_patterns"):
            setattr(self, name, _copied(getattr(whole, name)))


def _copied(data: object) -> object:
    """Babel's own mappings each hold on to the whole of their locale."""
    return {key: _copied(data[key]) for key in data} if isinstance(data, Mapping) else data


class Conventions:
    """How one language writes its numbers and lists, according to Babel."""

    def __init__(self, locale: str) -> None:
        """`locale` is a catalogue's name. English has none, and is written as in Britain."""
        self._locale = _NumbersAndLists(Locale.parse("en_GB" if locale == "en" else locale))
        name = Locale.parse(locale).display_name or locale
        self.language_name = name[0].upper() + name[1:]
        # Babel would keep every calendar, currency and time zone: over 4 MB for four languages.
        if hasattr(localedata, "clear_caches"):  # older ones cannot be asked to let go
            localedata.clear_caches()
        core._global_data = None  # 2 MB more, which Babel reads again if it is needed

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
        catalogue, compiled = Catalog(), BytesIO()
        try:
            catalogue = read(path)
        except BadCatalogue as error:
            log.warning("%s. English is shown instead", error)
        for entry in [entry for entry in catalogue if entry.id and not keeps_its_values(entry)]:
            log.warning("%s: the {names} are wrong in the translation of %r", path, entry.id)
            catalogue.delete(entry.id, entry.context)
        write_mo(compiled, catalogue)
        return GNUTranslations(BytesIO(compiled.getvalue()))


def locale_of(path: Path) -> Locale:
    try:
        return Locale.parse(path.stem)
    except (UnknownLocaleError, ValueError):
        raise BadCatalogue(f"{path}: name it by a language's code, as it.po or pt_BR.po") from None


def read(path: Path) -> Catalog:
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
        for number, line in enumerate(lines, 1):
            if not SOUND_LINE.fullmatch(line):
                raise BadCatalogue(f"{path}, line {number}: a quote or a keyword is wrong")
        return read_po(lines, locale_of(path), abort_invalid=True)
    except UnicodeDecodeError:
        raise BadCatalogue(f"{path}: save it as UTF-8") from None
    except PoFileError as error:
        raise BadCatalogue(f"{path}: {error}") from None


def forms(words: str | Sequence[str] | None) -> Sequence[str]:
    """The singular and any plurals."""
    return [words or ""] if isinstance(words, str | None) else words


def keeps_its_values(entry: Message) -> bool:
    """Whether each translation has the English's {names}. "One turn" may do without {count}."""

    def names(words: str) -> set[str]:
        return set(re.findall(r"{\w+}|[{}]", words)) - (
            {"{count}"} if entry.pluralizable else set()
        )

    return all(names(form) == names(forms(entry.id)[-1]) for form in forms(entry.string) if form)
