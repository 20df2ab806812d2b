"""The scripts of the big moments. In each, the cause is seen before its effect."""

from collections.abc import Sequence
from itertools import count
from operator import add

from game.core.match import ticks
from game.core.text import tr
from game.kittens.rules import events as ev
from game.kittens.rules.cards import Kitten, Trick, Zone
from game.kittens.rules.table import points
from game.kittens.scene.hud import wording
from game.kittens.scene.layout import MIDDLES
from game.kittens.scene.playback.ceremony import FINISH, HEADLINE_SECONDS, START
from game.kittens.scene.playback.effects import BLEND, DEAL_GAP, POINTS_TICKS, PULSE, CardPlace
from game.kittens.scene.playback.props import STAGGER_TICKS, News, Props, Script
from game.kittens.scene.playback.shown_match import HandsAndView
from game.stage.cast.acts import Act
from game.stage.draw.look import HEIGHT, WIDTH, pan
from game.stage.motion.easing import TICK

DOG_LESSON = "kittens/dog"

_LEFT, _RIGHT = pan(MIDDLES[Zone.BLENDER][0]), pan(MIDDLES[Zone.BOX][0])
_FREEZE, _READ_SAVE = 0.3, 0.55
_TIP_TICKS = 8
_PATIENCE_TICKS = ticks(12)
"""For someone who is meeting the Dog. After that it takes their cards, and teaches them again."""
_POINTS_PITCH = 98
_CUDDLES = 60, -40, 150, 10, 105
"""Where each saved kitten lands on the bar, from its owner."""


def set_start(props: Props) -> None:
    """The table is seen before its first tick, and must then show no hand and nobody's turn."""
    props.ceremony.announce(START)
    for seat, hand in enumerate(props.shown.hands):
        if seat != props.hand.owner:
            props.effects.deal(len(hand), props.hand_place(seat), 1 + 3 * seat)


def start(props: Props, *, announced: bool) -> Script:
    props.hand.deal(len(props.shown.hands[props.hand.owner]), DEAL_GAP)
    props.sound.play("shuffle")
    if announced:
        props.sound.play("go")
        yield HEADLINE_SECONDS / 2
        yield from props.act_in_turn(Act.WAVE)
        yield HEADLINE_SECONDS / 2 - 0.15
    elif props.unseen(props.shown.view.turn):
        yield 1.0


def rev(props: Props, seat: int, *, instant: bool) -> Script:
    props.act(seat, Act.SLAM)
    props.kitchen.shut_lid()
    yield 0.15
    props.sound.play("lid", _LEFT)
    props.kitchen.revving = props.kitchen.dark = True
    yield 0.7 if instant else 0.05


def _stop_revving(props: Props) -> None:
    props.kitchen.revving = False
    props.shown.amend(window=None)
    props.sound.stop("rev")


def pulse(props: Props, pulsed: ev.Pulsed, after: HandsAndView) -> Script:
    effects, jar = props.effects, CardPlace(MIDDLES[Zone.BLENDER], 1.25)
    origin = props.leave_hand(pulsed)
    _stop_revving(props)
    props.frozen = True
    name = props.people.name(pulsed.seat)
    props.news = News(pulsed.seat, wording.pulses(name))
    props.act(pulsed.seat, Act.POINT)
    props.sound.play("card", pan(origin.at[0]))
    effects.fly(Trick.BLEND_PULSE, origin, jar, length=ticks(_FREEZE))
    yield _FREEZE
    effects.strike()
    effects.shout(PULSE)
    props.sound.play("pulse", _LEFT)
    props.sound.say("pulse")
    props.people.rumble(0.2, 1, 0.25)
    yield 0.2
    props.frozen = False
    props.kitchen.pop_lid()
    props.sound.play("lid-off", _LEFT)
    props.news = props.news._replace(line=tr("The Blend is stopped. Nothing moves."))
    effects.sparkle(jar.at, 18)
    props.act(pulsed.against, Act.SUFFER)
    yield 0.25
    props.kitchen.dark = False
    props.bodies.cheer()
    props.act(pulsed.seat, Act.CHEER)
    props.discard(Trick.BLEND_PULSE, jar)
    props.shown.amend(blend_cards=after.view.blend_cards)
    yield 0.8


def blend(props: Props, blended: ev.Blended) -> Script:
    gentle, kitchen, lost = props.gentle, props.kitchen, blended.blended
    _stop_revving(props)
    leaders, props.scoring = _leaders(props), True
    props.news = News(blended.seat, wording.blends(props.people.name(blended.seat)))
    props.sound.say("blend")
    props.sound.play("motor", _LEFT)
    props.people.rumble(1, 0.6, 0.9)
    props.effects.shout(BLEND)
    yield 2 * TICK
    props.bodies.whirl(lost)
    props.shown.amend(zones=props.bodies.zones)
    kitchen.whirling = True
    yield from _flinch(props, lost)
    yield 0.9 if lost else 0.6
    kitchen.whirling = False
    props.grieving = bool(lost)
    kitchen.pop_lid()
    props.sound.stop("motor")
    props.sound.play("dizzy" if gentle and lost else "puff", _LEFT)
    props.bodies.end_whirl(gentle=gentle)
    props.effects.puff(lost, gentle=gentle)
    props.bodies.jolt()
    yield 0.1
    kitchen.dark = False
    yield 0.1
    props.news = News(blended.seat, wording.blend_told(len(lost), gentle=gentle))
    yield 0.3 if lost else 0
    yield from _score(props, (), lost, Zone.BLENDER)
    props.grieving = False
    if blended.saved:
        yield from _save(props, blended.seat, blended.saved)
    if leaders.isdisjoint(_leaders(props)):
        props.news = News(min(_leaders(props)), tr("A new leader!"))
        props.sound.say("lead-change")
        yield 0.6
    if blended.tipped:
        yield from _flinch(props, blended.tipped)
        props.sound.play("tip")
        kitchen.board.target = 1
        high_end_first = sorted(blended.tipped, key=lambda each: -props.bodies.cats[each].at[0])
        landed = sum(props.toss_all(high_end_first, Zone.BLENDER, _TIP_TICKS, gap=1))
        yield _TIP_TICKS * TICK
        props.news = News(blended.seat, tr("The Counter tips!"))
        yield landed - _TIP_TICKS * TICK
        kitchen.board.target = 0
    props.scoring = False


def _flinch(props: Props, kittens: Sequence[Kitten]) -> Script:
    """Their owners do, a tick apart, since each new face takes time to draw."""
    colours = {kitten.colour for kitten in kittens}
    for seat, colour in enumerate(props.shown.view.seat_colours):
        if colour in colours:
            props.act(seat, Act.FLINCH)
        yield TICK


def _leaders(props: Props) -> set[int]:
    scores = props.shown.view.scores
    return {seat for seat, score in enumerate(scores) if score == max(scores)}


def _save(props: Props, seat: int, kittens: Sequence[Kitten]) -> Script:
    props.news = None
    props.sound.play("saved", _RIGHT)
    props.effects.sparkle(MIDDLES[Zone.BOX], 14)
    places = dict(zip(props.shown.view.seat_colours, props.places, strict=True))
    gap = min(5, STAGGER_TICKS / len(kittens))
    for index, kitten in enumerate(kittens):
        owner = places.get(kitten.colour, props.places[seat])
        (x, y), nth = owner.arms, sum(each.colour is kitten.colour for each in kittens[:index])
        props.bodies.send_home(
            kitten, (x + _CUDDLES[nth % len(_CUDDLES)], y), 10 + round(index * gap)
        )
        owner.actor.act(Act.WAVE)
    yield 0.3 + len(kittens) * gap * TICK
    yield from _score(props, kittens, (), Zone.BOX)
    props.news = News(seat, wording.save_told(len(kittens)))
    yield _READ_SAVE


def _score(props: Props, saved: Sequence[Kitten], lost: Sequence[Kitten], zone: Zone) -> Script:
    """Each seat's points rise from the zone, and count when they reach its bowl."""
    view, (x, y) = props.shown.view, MIDDLES[zone]
    gains = points(view.goal, view.seat_colours, saved, lost)
    seats = [seat for seat, gain in enumerate(gains) if gain]
    for row, seat in enumerate(seats):
        start = x, y + (row - (len(seats) - 1) / 2) * _POINTS_PITCH
        props.effects.send_points(
            gains[seat], view.seat_colours[seat], start, props.places[seat].score_place
        )
    yield POINTS_TICKS * TICK if seats else 0.3
    props.shown.amend(scores=tuple(map(add, view.scores, gains)), zones=props.bodies.zones)
    for seat in seats:
        place = props.places[seat]
        place.pop.kick(0 if props.stage.settings.reduced_motion else 12)
        props.act(seat, Act.CHEER if gains[seat] > 0 else Act.SUFFER)
        props.sound.play("tally", pan(place.area.centerx))
        if gains[seat] > 0:
            props.effects.sparkle(place.arms)
    yield 0.3 if seats else 0


def pass_hands(props: Props, passed: ev.HandsPassed) -> Script:
    dog, hands, shift = props.dog, props.shown.hands, passed.shift
    seats = range(len(hands))
    about = wording.TRICKS[Trick.DOG_LEFT if shift > 0 else Trick.DOG_RIGHT].about
    props.news = News(passed.seat, tr("The Dog!"), about)
    dog.come_in(shift, 0.5)
    props.sound.play("bark", -0.6 * shift)
    props.sound.say("dog")
    props.people.rumble(0.5, 0.3, 0.3)
    yield 0.15
    yield from props.act_in_turn(Act.FLINCH)
    yield 0.1
    yield from _hand_over(props)
    yield 0.35
    dog.cross(0.6)
    yield 0.6
    hands[:] = [hands[(taker - shift) % len(hands)] for taker in seats]
    for seat in seats:
        dog.unload(seat, props.hand_place((seat + shift) % len(hands)))
    props.sound.play("bark", 0.6 * shift)
    yield 0.3
    dog.leave(0.5)
    props.empty_handed.clear()
    props.hand.spread(len(hands[props.hand.owner]))
    props.sound.play("shuffle")
    yield 0.2
    yield from props.act_in_turn(Act.TAKE)


def _hand_over(props: Props) -> Script:
    """Whoever has not met the Dog gives it their cards with a press. It takes the others'."""
    players = props.people.players
    props.dog_pupils = [seat for seat in props.people.seats if players[seat].is_new_to(DOG_LESSON)]
    for waited in count():
        if waited == _PATIENCE_TICKS:
            props.dog_pupils = []
        for seat, colour in enumerate(props.shown.view.seat_colours):
            if seat not in props.dog_pupils and seat not in props.empty_handed:
                props.empty_handed.add(seat)
                props.dog.load(seat, colour, props.hand_place(seat))
                props.act(seat, Act.FLING)
                props.sound.play("card", pan(props.places[seat].area.centerx))
                yield 3 * TICK
        if not props.dog_pupils and len(props.empty_handed) == len(players):
            return
        yield TICK


def finish(props: Props, ended: ev.Ended, after: HandsAndView) -> Script:
    props.news = None
    props.shown.catch_up(after)
    props.bodies.sit_still()
    props.ceremony.dark = props.frozen = True
    yield TICK
    props.ceremony.announce(FINISH)
    props.sound.say("finish")
    yield HEADLINE_SECONDS - 0.25
    seats = [player.seat for player in props.people.players]
    winners = [seat for seat, place in zip(seats, ended.places, strict=True) if place == 1]
    props.ceremony.call(winners)
    props.sound.play("spotlight")
    yield 0.1
    for winner in winners:
        props.ceremony.step_up(winner, props.places[seats.index(winner)].feet)
        yield 0.15
    yield 0.3
    props.ceremony.name_winners()
    yield 0.1
    props.ceremony.gather(after.view.saved)
    props.sound.play("confetti")
    props.effects.confetti((260, HEIGHT), -65)
    props.effects.confetti((WIDTH - 260, HEIGHT), -115)
    yield 2.2
