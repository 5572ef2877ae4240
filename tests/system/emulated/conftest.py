import os
import shutil

import pytest

from tests.system.emulated.cabinet import Cabinet
from tests.system.emulated.machine import WORK

RELEASES = os.environ.get("RELEASES", "bookworm trixie").split()


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture
def installed(request):
    """Makes a cabinet from a disk's name. What it leaves behind is in build/system/runs."""
    folder = WORK / "runs" / request.node.name[5:].replace("[", "-").rstrip("]")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)

    def installed(name):
        cabinet = Cabinet(name, folder)
        request.addfinalizer(cabinet.close)
        return cabinet

    return installed


@pytest.fixture
def cab(installed, release):
    return installed(release)
