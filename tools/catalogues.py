"""Bring each language's catalogue up to date with the source. Name a language to start one."""

import argparse
import ast
import sys
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from kiosk.text.conventions import BadCatalogue, forms, keeps_its_values, read
from kiosk.text.language import CATALOGUES, ENGLISH
from kiosk.text.words import SPOKEN, spoken

SOURCE = Path(__file__).parent.parent / "kiosk"
#: The functions of kiosk.text.words that make a message, and which of their arguments are words.
KEYWORDS = {"_": (1,), "counted": (1, 2), "in_context": ((1, "c"), 2)}
HEADER = "# Dice Kiosk in {language}. See docs/languages.md."


def extract() -> Catalog:
    template = Catalog()
    found = extract_from_dir(SOURCE, [("**.py", "python")], keywords=KEYWORDS)
    for file, _line, message, _comments, context in found:
        template.add(message, locations=[(file, 0)], context=context)
    for line, files in spoken_lines().items():
        template.add(line, locations=[(file, 0) for file in files], context=SPOKEN)
    return template


def spoken_lines() -> dict[str, list[str]]:
    """The English of each, and where it is. Babel cannot give a keyword a context of its own."""
    lines: dict[str, list[str]] = {}
    for path in sorted(SOURCE.rglob("*.py")):
        source = path.read_text("utf-8")
        file = path.relative_to(SOURCE).as_posix()
        for node in ast.walk(ast.parse(source)) if spoken.__name__ in source else ():
            match node:
                case ast.Call(ast.Name(spoken.__name__), [ast.Constant(str(line)), *_]):
                    lines.setdefault(line, []).append(file)
    return lines


def update(path: Path, template: Catalog) -> list[str]:
    """Returns the messages that are still to be translated. A bad file is left as it is."""
    if path.suffix != ".po" or path.stem == ENGLISH:
        raise BadCatalogue(f"{path}: only other languages than English, as it.po, belong here")
    if path.exists():
        catalogue = read(path)
    else:
        header = HEADER.format(language=Locale.parse(path.stem).english_name)
        catalogue = Catalog(path.stem, header_comment=header, project="dice-kiosk", fuzzy=False)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    return untranslated(catalogue)


def untranslated(catalogue: Catalog) -> list[str]:
    """What the cabinet would say in English."""
    return [
        forms(entry.id)[0]
        for entry in catalogue
        if entry.id and (entry.fuzzy or not all(forms(entry.string)) or not keeps_its_values(entry))
    ]


def _code(text: str) -> str:
    try:
        return str(Locale.parse(text.replace("-", "_")))
    except (UnknownLocaleError, ValueError):
        raise argparse.ArgumentTypeError("give a language's code, such as it or pt_BR") from None


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", nargs="*", type=_code, metavar="CODE", help="such as it or pt_BR")
    new, template = {CATALOGUES / f"{code}.po" for code in parser.parse_args().new}, extract()
    for path in sorted(new.union(CATALOGUES.iterdir())):
        try:
            left = update(path, template)
        except BadCatalogue as error:
            sys.exit(str(error))
        summary = f"{path}: {len(left)} of {len(template)} are empty, fuzzy or have wrong {{names}}"
        print(summary, *left[:5], sep="\n    ")
