"""List the classes, or import a class list from a CSV or XLSX file.

Only three letters of each child's name are kept, and a second import of a list adds nobody.
A running cabinet follows at once.
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

from kiosk import places
from kiosk.club.classes import LONGEST_CLASS_NAME, SchoolClass, presses_for
from kiosk.club.words import picture_name
from kiosk.commands.asking import agrees
from kiosk.errors import KioskError
from kiosk.store import remote
from kiosk.store.enrolment import Enrolment, plan, plan_by_name
from kiosk.store.records import Records, together
from kiosk.text.language import english


def configure(parser: argparse.ArgumentParser) -> None:
    actions = ("list", "import")
    parser.add_argument("action", nargs="?", type=str.lower, choices=actions, default="list")
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="the list to import")
    parser.add_argument("--yes", "-y", action="store_true", help="import without asking")
    parser.add_argument(
        "--class",
        dest="name",
        type=_class_name,
        metavar="NAME",
        help="put everybody in the file into the class of this name, making it if there is none",
    )
    places.add_data_option(parser)


def _class_name(typed: str) -> str:
    name = typed.strip()
    if not (0 < len(name) <= LONGEST_CLASS_NAME and name.isprintable()):
        raise argparse.ArgumentTypeError(f"a name is 1 to {LONGEST_CLASS_NAME} characters")
    return name


def run(args: argparse.Namespace) -> int:
    folder = places.chosen_data_folder(args)
    if args.action == "import" and args.file:
        return _import(args.file, folder, args.name, args.yes)
    if args.action == "import" or args.file or args.name:
        raise KioskError("To import a list, run `kiosk class import FILE`.")
    print(*_listing(remote.read(folder)), sep="\n")
    return 0


def _listing(records: Records) -> Iterator[str]:
    for group in records.classes:
        yield f"{_title(group)}: {_children(len(records.members(group.id)))}"
    if not records.classes:
        yield "There are no classes. `kiosk class import FILE` makes one from a class list."


def _import(file: Path, folder: Path, name: str | None, sure: bool) -> int:
    from kiosk.class_lists.reading import read_lists  # its libraries are slow to load

    lists, records = read_lists(file), remote.read(folder)
    enrolments = [plan_by_name(lists, records, name)] if name else list(plan(lists, records))
    for enrolment in enrolments:
        print(*_preview(enrolment), "", sep="\n")
    wanted = [each for each in enrolments if each.joining and not each.refusal]
    status = int(any(each.refusal for each in enrolments))
    if not wanted:
        print("Nobody was added.")
        return status
    if not sure and not agrees(f"Add {_children(sum(len(each.joining) for each in wanted))}?"):
        print("Nothing was changed. To import without being asked, add --yes.")
        return 1
    _keep(wanted, folder)
    return status


def _preview(enrolment: Enrolment) -> Iterator[str]:
    group = enrolment.group
    if enrolment.refusal:
        name = group.name or "A list"
        yield f"{name} cannot be imported. {english(enrolment.refusal)}. Make room, and try again."
        return
    counts = f"{_children(len(enrolment.joining))} to add, {enrolment.known} there already"
    yield f"{_title(group)}{', a new class' * enrolment.is_new}: {counts}"
    for card in enrolment.joining:
        presses = " ".join(map(str, presses_for(card, group)))
        yield f"  {card.initials:5}{english(picture_name(card)):18}press {presses}"


def _keep(enrolments: Sequence[Enrolment], folder: Path) -> None:
    """The cabinet, or another import, may have changed the classes while the question waited."""
    records = remote.change(folder, together(*(each.change for each in enrolments)))
    if not all(each.is_kept_in(records) for each in enrolments):
        raise KioskError("The classes changed meanwhile, so not everybody was added. Try again.")
    cards = {boxer.card for boxer in records.boxers}
    for each in enrolments:
        group = each.class_in(records) or each.group
        print(f"{_title(group)} now has {_children(len(records.members(group.id)))}.")
        if group.number != each.group.number or not cards.issuperset(each.joining):
            print("It was changed meanwhile, so go by the cards and not by the presses above.")
    print("`kiosk progress --cards FILE` writes the sign-in cards.")


def _title(group: SchoolClass) -> str:
    return f"{group.name or 'No name'} (class {group.number}, {group.mascot})"


def _children(count: int) -> str:
    return "1 child" if count == 1 else f"{count} children"
