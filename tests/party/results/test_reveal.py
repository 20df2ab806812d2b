"""Results and the podium: what shows, and when."""

import re
from collections import Counter
from itertools import combinations, permutations

import pytest
from pygame import FRect

from game.party import navigation
from game.party.model import playlists
from game.party.model.night import Night
from game.party.results import champion, close_up
from game.party.results.blocks import Placing
from game.party.results.hall import hall
from game.party.results.podium import PodiumScene
from game.party.results.reveal import AFTER_A_MATCH, AFTER_A_NIGHT, Reveal
from game.party.results.scene import ResultsScene
from game.party.results.standings import StandingsScene
from game.party.widgets.menu_scene import MenuScene
from game.stage.cast.actor import Actor
from game.stage.cast.body import grip
from game.stage.draw.look import SCREEN
from game.stage.motion.particles import Particles
from game.storage import history
from tests import tour
from tests.fresh import is_fresh


def podium_of(rig, size):
    night = Night(tour.roster_of(rig, size), playlists.own_playlist(["race"] * 3))
    while not night.over:
        night.seat_table()
        tour.to_results(rig, night)
    navigation.flow_for(rig.stage, night).carry_on()
    return rig.reach(PodiumScene)


@pytest.mark.parametrize("size", [2, 4])
def test_results_name_the_winner_only_after_the_drumroll(rig, size):
    series = tour.series_of(rig, "race", size)
    _, result = tour.to_results(rig, series)
    winner, scene = series.credited[result.winners[0]].name, rig.reach(ResultsScene)
    assert not scene.reveal.crowned
    while not scene.reveal.crowned:
        assert winner not in rig.words()
        rig.step(4)
    assert winner in rig.words()


@pytest.mark.parametrize("calm", [False, True])
def test_the_podium_calls_places_from_the_last_in_about_six_seconds(rig, calm):
    rig.stage.settings.reduced_motion = calm
    podium, began, called = podium_of(rig, 4), rig.stage.seconds, []
    while not podium.reveal.crowned:
        words = rig.words()
        called += [s.place for s in podium.standings if s.guest.name in words]
        rig.step(10)
    assert list(dict.fromkeys(called)) == [4, 3]
    assert 5 < rig.stage.seconds - began < 7
    rig.step(60)
    rig.check_text()
    assert podium.reveal.seen_close and is_fresh(rig)
    rig.until(lambda: podium.listening)
    rig.check_text()
    assert is_fresh(rig)


def test_a_press_skips_the_reveal_but_not_the_champion(rig):
    podium = podium_of(rig, 8)
    rig.step(50)
    rig.tap(rig.pads[0], "a", "a", "a")
    assert podium.reveal.crowned
    rig.until(lambda: podium.listening)
    assert all(standing.guest.name in rig.words() for standing in podium.standings)
    assert "Champion of the night" in rig.words()
    rig.check_text()


def test_where_the_last_two_wait_does_not_tell_who_has_won(rig):
    seats = tour.series_of(rig, "race", 2).lineup.seats

    def picture(places):
        placings = [Placing((s,), p, "", "") for s, p in zip(seats, places, strict=True)]
        reveal = Reveal(rig.stage, placings, SCREEN, AFTER_A_NIGHT, line="champion")
        for _ in range(120):
            reveal.update()
        assert reveal.rolling
        canvas = rig.stage.canvas
        with canvas.frame():
            canvas.backdrop("backdrops/podium")
            reveal.draw(canvas)
        return canvas.surface.get_buffer().raw

    assert picture((1, 2)) == picture((2, 1))


@pytest.mark.parametrize("size", [2, 3, 4])
def test_the_champion_has_the_middle_of_the_stage(rig, size):
    blocks = podium_of(rig, size).reveal.blocks
    assert blocks[0].centerx == SCREEN.centerx
    assert all(SCREEN.contains(block) for block in blocks)


def test_awards_go_to_one_guest_after_another(rig):
    podium = podium_of(rig, 4)
    podium.reveal.skip()
    rig.until(lambda: podium.listening)
    rig.tap(rig.pads[0], "a")
    first, *_, last = (str(won[0].title) for won in podium.awards.values())
    assert first in [piece.text for piece in rig.written()]
    before = len(rig.written())
    rig.until(lambda: podium.ceremonies[0].over)
    assert last in rig.words() and len(rig.written()) > before
    seconds = [str(won[1].title) for won in podium.awards.values() if won[1:]]
    rig.step(360)
    assert seconds and all(title in rig.words() for title in seconds)


@pytest.mark.parametrize(("size", "points"), [(4, 4), (8, 0)])
def test_the_podium_shows_points_only_where_they_settled_the_places(rig, size, points):
    podium = podium_of(rig, size)
    podium.reveal.skip()
    rig.until(lambda: podium.listening)
    assert len(re.findall(r"\d (?:point|order)", rig.words())) == points


@pytest.mark.parametrize(("points", "told"), [((9, 12), True), ((12, 9), False)])
def test_the_hall_says_when_a_final_put_fewer_points_first(rig, points, told):
    placings = [
        history.Placing(None, f"Guest {place}", "avatars/fox", place, each)
        for place, each in enumerate(points, 1)
    ]
    rig.stage.home.history.record_night("key", "quick", 3, placings)
    rig.app.open(hall(rig.stage, list))
    rig.reach(MenuScene).menu.select(1)
    assert ("The final settles" in rig.words()) == told


@pytest.mark.parametrize("place", [3, 4])
def test_a_block_is_named_only_once_its_guest_stands_on_it(rig, monkeypatch, place):
    podium, stood = podium_of(rig, 4), {}
    seat = podium.standings[place - 1].guest.seat
    monkeypatch.setattr(
        Actor, "draw", lambda actor, _, feet, *__, **___: stood.update({actor.colour: feet})
    )
    block = podium.reveal.blocks[place - 1]
    while seat.name not in rig.words():
        rig.step(3)
    assert stood[seat.colour] == pytest.approx(block.midtop, abs=5)


@pytest.mark.parametrize("pace", [AFTER_A_MATCH, AFTER_A_NIGHT])
def test_nobody_runs_through_another_or_rests_on_the_champions_block(rig, pace):
    seats = tour.series_of(rig, "race", 4).lineup.seats
    for places in permutations((1, 2, 3, 4)):
        placings = [Placing((s,), p, "", "") for s, p in zip(seats, places, strict=True)]
        reveal = Reveal(rig.stage, placings, FRect(200, 0, 1520, 980), pace, line="champion")
        top, on_top = reveal.blocks[0], Counter()
        while not reveal.crowned:
            feet = [reveal._feet(figure) for figure in reveal._figures]
            for (x, y), (other_x, other_y) in combinations(feet, 2):
                assert abs(x - other_x) > 130 or abs(y - other_y) > 220, places
            on_top.update(
                n for n, (x, y) in enumerate(feet) if top.x < x < top.right and abs(y - top.y) < 20
            )
            reveal.update()
        assert max(on_top.values(), default=0) <= 2, places


@pytest.mark.parametrize("places", [(1, 2), (2, 1), (2, 1, 2, 2), (1, 1, 2)])
def test_a_champion_is_crowned_only_with_the_trophy_in_its_paw(rig, monkeypatch, places):
    seats, drawn = tour.series_of(rig, "race", len(places)).lineup.seats, []
    finalists = [close_up.Finalist(s, p == 1) for s, p in zip(seats, places, strict=True)]
    shot, canvas = close_up.CloseUp(finalists, Particles(), calm=False), rig.stage.canvas
    monkeypatch.setattr(champion, "grip", lambda *a: drawn.append("grip") or grip(*a))
    monkeypatch.setattr(champion, "draw_crown", lambda *_: drawn.append("crown"))
    seen = []
    for seconds in (-1, 0.1, 0.3, 1):
        drawn.clear()
        with canvas.frame():
            canvas.backdrop("backdrops/podium")
            shot.draw(canvas, seconds)
        seen.append(list(drawn))
    assert seen == [[], [], ["grip"] * places.count(1), ["grip", "crown"] * places.count(1)]


def test_the_standings_begin_in_the_order_before_the_last_game(rig):
    night = Night(tour.roster_of(rig, 4), playlists.shipped()[0])
    orders = []
    for _ in range(2):
        night.seat_table()
        tour.to_results(rig, night)
        orders.append([standing.guest.name for standing in night.standings()])
    navigation.flow_for(rig.stage, night).carry_on()
    rig.reach(StandingsScene)

    def left_to_right():
        pieces = sorted(rig.written(), key=lambda piece: piece.area.centerx)
        return [piece.text for piece in pieces if piece.text in orders[0]]

    assert left_to_right() == orders[0] != orders[1]
    rig.step(130)
    assert left_to_right() == orders[1]
