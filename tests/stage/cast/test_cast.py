import math
from itertools import groupby, product
from types import SimpleNamespace

import pygame
import pytest

from game.core.setup import Colour
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.cast.body import Arm, Sit, Tail, figure
from game.stage.cast.customers import CUSTOMERS, customer
from game.stage.cast.head import Head, Mess, Mood, Profile
from game.stage.cast.manners import manner, routine
from game.stage.draw import pictures
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import CREAM

AVATARS = [name for name in pictures.art_names() if name.startswith("avatars/")]


def looks(art):
    return pygame.image.tobytes(pictures.render(art, 46, 46), "RGBA")


def film(actor, ticks):
    canvas, frames = Canvas(pygame.Surface((240, 135))), []
    for _ in range(ticks):
        actor.update()
        with canvas.frame():
            canvas.flood("#000000")
            actor.draw(canvas, (960, 1000), 700)
        frames.append(pygame.image.tobytes(canvas.surface, "RGB"))
    return frames


def test_every_avatar_shows_each_feeling_and_mess_differently(rig):
    feelings = Mood.IDLE, Mood.GLEE, Mood.SHOCK, Mood.SULK
    for avatar in AVATARS:
        heads = [Head(avatar, Colour.RED, mood) for mood in feelings]
        heads += [Head(avatar, Colour.RED, mess=mess) for mess in Mess]
        assert len(set(map(looks, heads))) == len(heads), avatar


def test_every_avatar_has_its_own_profile_that_shows_its_feelings(rig):
    feelings = Mood.IDLE, Mood.GLEE, Mood.SHOCK, Mood.SULK
    heads = [Profile(avatar, Colour.RED, mood, None) for avatar in AVATARS for mood in feelings]
    assert len(set(map(looks, heads))) == len(heads)


def test_no_two_bots_look_alike(rig):
    bots = [avatar for avatar in AVATARS if "bot-" in avatar]
    assert len({looks(Head(*bot)) for bot in product(bots, Colour)}) == len(bots) * len(Colour)


def test_every_customer_has_three_tempers(rig):
    tempers = "happy", "impatient", "cross"
    arts = [customer(*each) for each in product(range(len(CUSTOMERS)), tempers)]
    assert len(set(map(looks, arts))) == len(CUSTOMERS) * len(tempers)


@pytest.mark.parametrize("act", Act)
def test_a_calm_act_is_one_still_pose_and_then_rest(rig, act):
    actor = Actor("avatars/fox", Colour.RED, calm=True)
    [rest] = film(actor, 1)
    actor.act(act)
    frames = film(actor, round(60 * routine(actor.avatar, act).seconds) + 12)
    assert frames[0] != rest == frames[-1]
    assert set(frames) == {frames[0], rest}


def test_an_actor_watches_either_way_and_then_looks_ahead_again(rig):
    actor = Actor("avatars/fox", Colour.RED, calm=True)
    [ahead] = film(actor, 1)
    actor.watch((0, 500))
    [left] = film(actor, 1)
    actor.watch((1900, 500), 0.1)
    right, *_, after = film(actor, 8)
    assert len({ahead, left, right}) == 3
    assert after == ahead


def test_a_reach_ends_on_what_it_touches(rig):
    actor, canvas = Actor("avatars/pig", Colour.RED, calm=True), Canvas(pygame.Surface((480, 270)))
    paw_and_pad = pygame.Color("#ff86ab"), pygame.Color("#e7799d")
    for touch in (1300, 800), (1240, 640):
        actor.act(Act.REACH, touch)
        actor.update()
        with canvas.frame():
            canvas.flood("#000000")
            actor.draw(canvas, (960, 1000), 550)
        shown = canvas.surface.get_at(canvas.to_pixels(touch))
        # Turning a picture rounds its colours.
        assert any(math.dist(shown, colour) < 3 for colour in paw_and_pad)


def test_an_arm_stops_short_of_what_is_far_away():
    actor = Actor("avatars/pig", Colour.RED)
    actor.hold((5000, 780))
    assert 1200 < actor.paws((960, 1000), 550).front[0] < 960 + 0.55 * 550


def test_a_holding_paw_stays_put_through_an_act_and_lies_over_what_it_holds(rig):
    actor, canvas = Actor("avatars/pig", Colour.RED), Canvas(pygame.Surface((480, 270)))
    grip = 700, 700
    actor.hold(grip)
    actor.act(Act.SUFFER)

    def cover(canvas, paws):
        canvas.panel(pygame.FRect(500, 300, 900, 600))
        assert math.dist(paws.front, grip) < 15

    for _ in range(20):
        actor.update()
        with canvas.frame():
            actor.draw(canvas, (960, 1000), 550, flip=True, held=cover)
        paw = actor.paws((960, 1000), 550, flip=True).front
        assert canvas.surface.get_at(canvas.to_pixels(paw)) == pygame.Color("#ff86ab")
        assert canvas.surface.get_at(canvas.to_pixels((960, 780))) == pygame.Color(CREAM)


@pytest.mark.parametrize("sit", [None, *Sit])
def test_a_figure_is_at_most_six_pictures(sit):
    for avatar in AVATARS:
        head = Head(avatar, Colour.RED)
        for pose in manner(avatar).fidgets:
            assert len(figure(head, pose, 300, False, True, sit)) <= 6
        for _, pose in routine(avatar, Act.WIN).steps:
            assert len(figure(head, pose, 300, False, True, sit)) <= 6


@pytest.mark.parametrize("sit", [None, *Sit])
def test_no_body_or_limb_is_cut_off_by_the_edge_of_its_picture(rig, sit):
    for avatar in AVATARS:
        head, poses = Head(avatar, Colour.RED), [manner(avatar).fidgets[0]]
        poses += [routine(avatar, act).calm for act in (Act.WIN, Act.SHOW_OFF, Act.POINT)]
        for pose in poses:
            for art, *_ in figure(head, pose, 300, False, True, sit):
                if not isinstance(art, Head):
                    picture = pictures.render(art, 98, 98)
                    assert pygame.Rect(1, 1, 96, 96).contains(picture.get_bounding_rect(128)), art


def test_every_avatar_stands_in_its_own_lopsided_way():
    stances = {manner(avatar).fidgets[0] for avatar in AVATARS}
    assert len(stances) == len(AVATARS)
    assert all(stance.front != stance.back and stance.lean for stance in stances)


@pytest.mark.parametrize("act", [Act.CHEER, Act.SHOW_OFF, Act.WIN])
def test_each_animal_shows_off_and_wins_in_its_own_way(act):
    animals = [avatar for avatar in AVATARS if "bot-" not in avatar]
    assert len({routine(avatar, act) for avatar in animals}) == len(animals)


def test_a_habit_resumes_after_an_act():
    actor = Actor("avatars/pig", Colour.BLUE)
    actor.habit = Act.RUN
    actor.act(Act.FLING)
    seen = []
    for _ in range(90):
        actor.update()
        seen.append(actor.doing)
    assert seen[0] is Act.FLING
    assert set(seen[30:]) == {Act.RUN}


def test_an_actor_moves_until_it_is_frozen(rig):
    actor = Actor("avatars/pig", Colour.BLUE)
    actor.habit = Act.CHEER
    assert len(set(film(actor, 2 * 20))) > 10
    actor.mess = Mess.FROZEN
    assert len(set(film(actor, 20))) == 1


def parts_shown(actor, ticks):
    """The pictures drawn on each tick, and where."""
    frames = []
    for _ in range(ticks):
        actor.update()
        drawn = []
        canvas = SimpleNamespace(sprite=lambda *part, drawn=drawn, **how: drawn.append((part, how)))
        actor.draw(canvas, (0, 0), 275)
        frames.append(drawn)
    return frames


def test_neighbours_change_drawing_on_different_ticks():
    changes = []
    for colour in Colour.RED, Colour.BLUE:
        actor = Actor("avatars/pig", colour)
        actor.habit = Act.WAVE
        frames = parts_shown(actor, 50)
        changes.append({tick for tick in range(1, 50) if frames[tick] != frames[tick - 1]})
    assert all(changes)
    assert changes[0].isdisjoint(changes[1])


@pytest.mark.parametrize("avatar", ["avatars/bot-hard", "avatars/frog"])
def test_no_two_seats_flinch_on_the_same_tick(avatar):
    starts = set()
    for colour in Colour:
        actor = Actor(avatar, colour)
        actor.act(Act.FLINCH)
        moods = [
            next(art.mood for (art, *_), _ in parts if isinstance(art, Head))
            for parts in parts_shown(actor, 30)
        ]
        starts.add([mood is not Mood.IDLE for mood in moods].index(True))
    assert len(starts) == len(Colour)


@pytest.mark.parametrize("act", [Act.FLING, Act.SWAT, Act.FLINCH])
def test_four_bots_of_one_level_throw_and_flinch_in_four_ways(act):
    assert len({routine("avatars/bot-hard", act, seat).calm for seat in range(4)}) == 4


@pytest.mark.parametrize("act", [Act.FLING, Act.SWAT, Act.TAKE, Act.SLAM, Act.SUFFER, Act.FLINCH])
def test_an_act_shows_only_what_was_warmed_for_it_but_for_the_turn_of_an_arm_or_tail(act):
    actor, warmed = Actor("avatars/fox", Colour.BLUE), []
    canvas = SimpleNamespace(sprite=lambda art, *_, **how: warmed.append((art, how)))
    actor.warm(canvas, 275, (act,))
    for cut_short_after in 3, 8, 13, 90:
        actor.act(act)
        for parts in parts_shown(actor, cut_short_after):
            for (art, *_), how in parts:
                assert (art, how | {"angle": 0} if isinstance(art, Arm | Tail) else how) in warmed


@pytest.mark.parametrize("act", [Act.SWAT, Act.FLING, Act.TAKE, Act.SLAM, Act.WIN])
def test_no_drawing_of_a_quick_act_is_held_for_more_than_three_ticks(act):
    for avatar in AVATARS:
        actor = Actor(avatar, Colour.RED)
        actor.act(act)
        frames = parts_shown(actor, round(60 * routine(avatar, act).seconds))
        assert max(len(list(held)) for _, held in groupby(frames)) <= 3, avatar


@pytest.mark.parametrize("eager", [False, True])
def test_whoever_waits_moves_head_and_paw_far_enough_to_see(eager):
    for avatar in AVATARS:
        actor, places = Actor(avatar, Colour.RED), []
        actor.eager = eager
        for _ in range(150):
            actor.update()
            places.append((actor.head((0, 0), 275), actor.paws((0, 0), 275).front))
        for way in zip(*places, strict=True):
            assert max(math.dist(way[0], place) for place in way) > 12, avatar


@pytest.mark.parametrize("act", [Act.SWAT, Act.TAKE])
@pytest.mark.parametrize("colour", Colour)
def test_it_springs_to_a_die_within_a_tenth_of_a_second_and_goes_with_it(act, colour):
    actor = Actor("avatars/bot-hard", colour)
    actor.act(act, (90, -290))
    for die, ticks in ((90, -290), 4 if act is Act.SWAT else 6), ((40, -286), 2):
        actor.aim(die)
        parts_shown(actor, ticks)
        assert math.dist(actor.paws((0, 0), 275).front, die) < 30


@pytest.mark.parametrize("act", [Act.SWAT, Act.TAKE, Act.SLAM, Act.REACH])
def test_an_arm_is_never_much_over_half_its_height_however_far_the_thing(act):
    actor = Actor("avatars/fox", Colour.RED)
    actor.act(act, (300, -600))
    arts = [art for parts in parts_shown(actor, 30) for (art, *_), _ in parts]
    assert max(art.length for art in arts if isinstance(art, Arm)) == 140


def test_both_paws_stay_on_what_they_carry():
    actor, jar = Actor("avatars/bear", Colour.RED), ((70, -290), (-50, -300))
    actor.hold(*jar, stretch=True)
    actor.act(Act.LIFT)
    for _ in range(40):
        actor.update()
        assert max(map(math.dist, actor.paws((0, 0), 275), jar)) < 5


def test_it_steps_up_to_what_one_paw_lifts_and_does_not_stretch_for_it():
    actor, fruit = Actor("avatars/fox", Colour.RED), (160, -260)
    actor.hold(fruit, stretch=True)
    [parts] = parts_shown(actor, 1)
    assert math.dist(actor.paws((0, 0), 275).front, fruit) < 5
    assert max(art.length for (art, *_), _ in parts if isinstance(art, Arm)) <= 140


def test_a_calm_take_does_not_follow_the_fruit():
    actor = Actor("avatars/fox", Colour.RED, calm=True)
    actor.act(Act.TAKE, (100, -220))
    [first] = parts_shown(actor, 1)
    actor.aim((40, -330))
    assert parts_shown(actor, 4) == [first] * 4


@pytest.mark.parametrize("act", [Act.SLUMP, Act.POINT, Act.SUFFER, Act.HIDE_EYES])
def test_a_long_hold_keeps_moving(act):
    actor = Actor("avatars/fox", Colour.RED)
    actor.act(act)
    frames = parts_shown(actor, round(60 * routine(actor.avatar, act).seconds))
    assert max(len(list(held)) for _, held in groupby(frames)) <= 4
