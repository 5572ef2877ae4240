import shutil

import pytest

from tests.system.card.card import WORK, SdCard, the_image
from tests.system.card.pi import Pi


@pytest.fixture
def flash(request):
    """Writes an image to a new card. Its logs and pictures are left in build/image/runs."""
    folder = WORK / "runs" / request.node.name[5:].replace("[", "-").rstrip("]")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    yield lambda image=None: SdCard(image or the_image(), folder)
    (folder / "card.img").unlink(missing_ok=True)


@pytest.fixture
def switch_on(request):
    def switch_on(*arguments, **options):
        pi = Pi(*arguments, **options)
        request.addfinalizer(pi.cut_power)
        return pi

    return switch_on
