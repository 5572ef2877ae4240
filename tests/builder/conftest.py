import pytest

from tests.builder.scratch_pi import ScratchPi, write


@pytest.fixture
def pi(tmp_path):
    return ScratchPi(tmp_path)


@pytest.fixture(scope="session")
def first_cabinet(tmp_path_factory):
    pi = ScratchPi(tmp_path_factory.mktemp("cabinet"))
    pi.install()
    pi.reboot()
    write(pi.scores, "scores")
    write(pi.config, "[sound]\nvolume = 40\n")
    return pi


@pytest.fixture
def cabinet(pi, first_cabinet):
    """Installed, rebooted, and played on."""
    return pi.become(first_cabinet)


@pytest.fixture(scope="session")
def first_migrated(tmp_path_factory, first_cabinet):
    pi = ScratchPi(tmp_path_factory.mktemp("migrated")).become(first_cabinet)
    write(pi.data / "backups/1.db", "backup")
    pi.check_out("two migrates")
    pi.install()
    write(pi.scores, "newer scores, and more")
    return pi


@pytest.fixture
def migrated(pi, first_migrated):
    """Upgraded to a version whose data the first cannot read, and played on."""
    return pi.become(first_migrated)
