"""What holds for every game in the registry, with no line here for any one of them."""

import re
from pathlib import Path

import pytest

import game as package
from game.core.challenge import ladder
from game.registry import PACKAGES, all_boxes, find_game, find_presentation, games, switch_keys
from game.stage.audio.sound_bank import files
from game.stage.draw.pictures import art_names
from game.storage.settings import Settings
from tests.playthrough import check_playthrough, seats

ROOT = Path(package.__file__).parent
MAY_NAME_GAMES = {"registry.py", "storage/version_1.py"}
"""The list of games, and what a past release stored of them."""


@pytest.mark.parametrize(
    ("key", "count"), [(each.key, n) for each in games() for n in {each.seats[0], each.seats[-1]}]
)
def test_it_survives_any_presses_and_replays(key, count, tmp_path):
    game = find_game(key)
    setup = game.set_up(seats(*["normal"] * count), count)
    check_playthrough(game, setup, tmp_path, wild_ticks=400)


@pytest.mark.parametrize("box", all_boxes(), ids=lambda box: box.key)
def test_everything_that_a_box_names_exists(box):
    pictures = {box.logo, box.icon}
    for switch in box.switches:
        pictures |= {switch.icon, switch.off_picture, switch.on_picture}
    for game in box.games:
        pictures |= {award.picture for award in game.awards.values()}
        assert find_presentation(game).music in files("music")
        assert not game.stand_in or find_game(game.stand_in) in box.games
    assert pictures <= set(art_names())


def test_no_two_games_or_settings_share_a_key():
    fields = [*switch_keys(), *Settings.__struct_fields__, "format", "version"]
    for keys in (fields, [game.key for game in games()], [box.key for box in all_boxes()]):
        assert len(keys) == len(set(keys))


def test_every_challenge_counts_a_unit_of_its_game():
    for challenge in ladder():
        assert challenge.unit in find_game(challenge.game).challenge_units


def test_shared_code_names_no_game():
    """A key counts in quotes or as a folder of art, so that prose may still speak of a race."""
    keys = "|".join({*(game.key for game in games()), *switch_keys()})
    titles = "|".join(re.escape(str(box.title)) for box in all_boxes())
    modules = "|".join(map(re.escape, PACKAGES))
    naming = re.compile(rf"""["'](?:{keys})["'/]|{titles}|{modules}""")
    own = [ROOT.parent.joinpath(*name.split(".")) for name in PACKAGES]
    assert all(naming.search((folder / "box.py").read_text("utf-8")) for folder in own)
    found = [
        f"{name}: {line.strip()}"
        for path in ROOT.rglob("*.py")
        if (name := path.relative_to(ROOT).as_posix()) not in MAY_NAME_GAMES
        and not any(map(path.is_relative_to, own))
        for line in path.read_text("utf-8").splitlines()
        if naming.search(line)
    ]
    assert not found
