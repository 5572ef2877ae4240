import pytest

from tools.window_rig import WindowRig


@pytest.fixture
def rig(data):
    with WindowRig(data) as rig:
        yield rig
