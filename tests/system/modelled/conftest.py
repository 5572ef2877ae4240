from contextlib import ExitStack
from functools import cache

import pytest

from tests.system.modelled.builds import full_build
from tests.system.modelled.pi import ModelledPi
from tests.system.modelled.rehearsal import Rehearsal


@pytest.fixture
def build(tmp_path_factory):
    """Makes a ModelledPi, not yet started."""
    with ExitStack() as stack:

        def build(size="auto", hdmi=True, **hardware):
            folder = tmp_path_factory.mktemp("pi")
            config = full_build(folder, size, hdmi=hdmi)
            return stack.enter_context(ModelledPi(folder, config, **hardware))

        yield build


@pytest.fixture(scope="session")
def rehearse(tmp_path_factory):
    """Rehearses a script on both OLEDs, or on HDMI at a size. See Rehearsal for `calm`."""

    @cache
    def rehearse(script, hdmi=None, calm=True):
        folder = tmp_path_factory.mktemp(script.__name__)
        if hdmi:
            return Rehearsal(script, full_build(folder, hdmi), folder, ["hdmi"], calm)
        return Rehearsal(script, full_build(folder), folder)

    return rehearse
