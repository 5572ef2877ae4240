import pytest

from tests.builder.scratch_pi import ScratchPi, write


@pytest.fixture
def pi(tmp_path):
    return ScratchPi(tmp_path)


@pytest.fixture
def cabinet(pi):
    """Installed, rebooted, and played on."""
    pi.install()
    pi.reboot()
    write(pi.scores, "scores")
    write(pi.config, "[sound]\nvolume = 40\n")
    return pi
