import faulthandler
import gc
import logging
import os
import sys
import tempfile
from contextlib import ExitStack

import pytest

from kiosk.testing import MockCabinet
from tests import gallery

TEARDOWN_SECONDS = 300
IN_MEMORY, ROOM_NEEDED = "/dev/shm", 2**30


@pytest.fixture
def cab(cabinet):
    return cabinet


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def boot(tmp_path, data):
    """Boots cabinets on one data folder. `config` is a path, or the text of a file."""
    with ExitStack() as stack:

        def boot(config=None, seed=1, held=(), folder=data):
            if isinstance(config, str):
                (tmp_path / "kiosk.toml").write_text(config)
                config = tmp_path / "kiosk.toml"
            return stack.enter_context(MockCabinet(folder, seed, config, held))

        yield boot


@pytest.fixture(scope="session", autouse=True)
def walks_shared_between_workers(request, tmp_path_factory):
    if hasattr(request.config, "workerinput"):  # its folder is then one of several in this run's
        gallery.shelf = tmp_path_factory.getbasetemp().parent


@pytest.fixture(autouse=True)
def no_swallowed_errors(request, caplog):
    """The cabinet logs a scene's exception and plays on, which must not let a test pass."""
    yield
    if not request.node.get_closest_marker("logs_errors"):
        errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
        assert not errors, logging.Formatter().format(errors[0])


@pytest.hookimpl(tryfirst=True)
def pytest_configure():
    """Keep scratch files in memory, unless TMPDIR says where: no test needs to wait for a disk."""
    if "TMPDIR" not in os.environ and sys.platform == "linux" and os.access(IN_MEMORY, os.W_OK):
        found = os.statvfs(IN_MEMORY)
        # A container's is often tiny, or may not run the installer that is copied to it.
        if found.f_bavail * found.f_frsize >= ROOM_NEEDED and not found.f_flag & os.ST_NOEXEC:
            os.environ["TMPDIR"] = tempfile.tempdir = IN_MEMORY


def pytest_collection_modifyitems(items):
    """Off Linux, skip what is marked `needs_linux`, and say what it needs."""
    for item in items if sys.platform != "linux" else ():
        if item.path.parent.name == "builder":
            item.add_marker(pytest.mark.needs_linux("the installer's and the builder's tools"))
        if needs := item.get_closest_marker("needs_linux"):
            item.add_marker(pytest.mark.skip(f"needs Linux, for {needs.args[0]}"))


def pytest_collection_finish():
    """Spare the collector from going through every module and test, again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_teardown(item):
    """pytest-timeout stops its clock at a failure, which is just when a fixture may hang."""
    faulthandler.dump_traceback_later(TEARDOWN_SECONDS, exit=True, file=sys.__stderr__)


def pytest_runtest_logfinish():
    faulthandler.cancel_dump_traceback_later()
