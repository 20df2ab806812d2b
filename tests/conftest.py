import os
import sys
import time

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ.update(LANG="C.UTF-8", LANGUAGE="")
pytest.register_assert_rewrite("tests.playthrough", "tests.rig")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test sees the real data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BLEND_NIGHT_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_font_search_left_over():
    """Or else the next test's window would tell of a letter that this one lacked."""
    yield
    fonts = sys.modules.get("game.stage.draw.fonts")
    while fonts and fonts.finder.busy:
        fonts.finder.collect()
        time.sleep(0.001)


@pytest.fixture
def rig(data_folder):
    from tests.rig import Rig

    with Rig(data_folder) as rig:
        yield rig
