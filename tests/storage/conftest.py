import pytest

from game.storage.home import Home


@pytest.fixture
def launch(data_folder):
    """Start a copy of the game. Those still open are closed when the test ends."""
    homes = []

    def launch(folder=data_folder):
        homes.append(Home(folder))
        return homes[-1]

    yield launch
    for home in homes:
        home.close()
