"""The `kiosk` command. Each subcommand is a module of kiosk.commands, imported only when run."""

import argparse
import errno
import io
import logging
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from keyword import iskeyword

from kiosk.errors import KioskError

COMMANDS = {
    "play": "run the cabinet (the default)",
    "console": "play or script a mock cabinet with lines of text",
    "scores": "show, reset or bring back the top scores",
    "audits": "show what has been played, pressed and rolled",
    "progress": "show each boxer's facts, and those that the class finds hardest",
    "class": "list the classes, or import a class list",
    "backup": "copy the scores, settings and audits to a file",
    "restore": "put a backup back",
    "doctor": "check this Pi, and say how to mend what is wrong",
    "wiring": "test every button and lamp in turn",
    "check-config": "check a config file",
    "simulate": "play computers against each other",
    "bench": "measure speed and memory, each beside a baseline",
}
#: These may stand before the command's name as well as after it.
SHARED_OPTIONS = ("--config", "--data-dir", "--seed", "--backend")
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    try:
        try:
            return _run(list(sys.argv[1:] if argv is None else argv))
        finally:
            _flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except (KioskError, OSError) as error:
        if _reader_has_gone(error):
            return 0
        print(f"kiosk: {error}", file=sys.stderr)
        return 1


def _prepare_streams() -> None:
    """A service or a script may close a stream, and a terminal may know only ASCII."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, io.TextIOWrapper(io.FileIO(os.devnull, "w"), "utf-8"))
    if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ:
        _use_utf8()
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")


def _use_utf8() -> None:
    """Windows gives a pipe or a file its old code page, which has no − or ←."""
    # PowerShell and Notepad may put a byte order mark before what they write.
    for stream, wanted in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8"), (sys.stderr, "utf-8")):
        if isinstance(stream, io.TextIOWrapper) and not stream.encoding.lower().startswith("utf"):
            stream.reconfigure(encoding=wanted, errors=stream.errors)


def _reader_has_gone(error: Exception) -> bool:
    """As `head` or `more` does. Windows calls that an invalid argument, and names no file."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError as error:
        # Or Python would try again as it exits, and complain at length.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not _reader_has_gone(error):
            raise KioskError(f"The output cannot be written: {error.strerror}.") from None


def _run(words: list[str]) -> int:
    name = _take_command(words)
    command = import_module(module_of(name or "play"))
    parser = argparse.ArgumentParser(f"kiosk {name}", description=command.__doc__)
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    if name is None:
        _introduce(parser, words)
    command.configure(parser)
    args = parser.parse_args(words)

    logging.basicConfig(level=logging.INFO, format="%(message)s")
    return int(command.run(args))


def module_of(command: str) -> str:
    """The name of a command's module. That of `class` is `class_`, since Python has the word."""
    return f"kiosk.commands.{command.replace('-', '_')}{'_' * iskeyword(command)}"


def _take_command(words: list[str]) -> str | None:
    place = 0
    while place < len(words) and words[place].partition("=")[0] in SHARED_OPTIONS:
        place += 1 if "=" in words[place] else 2
    return words.pop(place) if place < len(words) and words[place] in COMMANDS else None


def _introduce(parser: argparse.ArgumentParser, words: list[str]) -> None:
    parser.prog = "kiosk"
    listing = "\n".join(f"  {name:14}{does}" for name, does in COMMANDS.items())
    parser.epilog = f"commands (kiosk COMMAND --help says more):\n{listing}"
    parser.add_argument("--version", action="store_true", help="print the version")
    if "--version" in words:
        from importlib.metadata import version

        print(f"dice-kiosk {version('dice-kiosk')}")
        parser.exit()
    if words and not words[0].startswith("-"):
        parser.error(f"there is no command {words[0]!r}. The commands are {', '.join(COMMANDS)}")
