"""The big moments, and the customers."""

from scripts.sounds.foley import (
    ONCE,
    PAIR,
    TUNEFUL,
    bubbles,
    bump,
    effect,
    glass,
    slide,
    water,
)
from scripts.sounds.instruments import bell, cymbal, drum, kick, run, snare, wood
from scripts.sounds.synth import (
    Wave,
    burst,
    chance,
    curve,
    edged,
    mix,
    room,
    scatter,
    throat,
    whoosh,
    wind,
)

LONG_ROLL_SECONDS = 3


@effect(-18, ONCE)
def look_back() -> Wave:
    """Unlike any other cue, since it is for people whose eyes are shut."""
    return run(bell, "G5 E6 C6 G6", 0.13, 0.13)


@effect(-19, PAIR)
def lid_off() -> Wave:
    cork = mix(drum(240, 0.03, 2), burst(0.03, 300, 5000), bump(90))
    return mix(cork, (0.03, 0.3 * slide(0.32, 600, 1500, 1900)), (0.4, 0.3 * wood(700)))


@effect(-20, ONCE)
def wave() -> Wave:
    swell = wind(1.1, 350, 900, 2200, 1200, octaves=1.1) * curve(1.1, 0.1, 0.7, 1, 0.5, 0)
    foam = water(1.1) * curve(1.1, 0, 0.1, 0.6, 0.4, 0)
    return edged(mix(swell, 0.6 * foam, (0.3, 0.3 * bubbles(0.7, 30, 500, 1200))), 0.05, 0.2)


@effect(-22, (-2, 2))
def firework() -> Wave:
    crackle = scatter(0.5, 28, lambda share: (1 - share) * burst(0.002, 2000, 9000))
    return mix(drum(70, 0.09, 1), burst(0.07, 120, 2500), (0.2, 0.4 * crackle))


@effect(-20, ONCE)
def long_drumroll() -> Wave:
    strokes = round(LONG_ROLL_SECONDS / 0.042)
    roll = (
        (stroke * 0.042, snare() * (0.2 + (stroke / strokes) ** 2) * chance.uniform(0.75, 1))
        for stroke in range(strokes)
    )
    return edged(mix(*roll))


@effect(-18, ONCE)
def crash() -> Wave:
    return mix(kick(), drum(65, 0.14, 0.4), 0.8 * cymbal(0.2))


@effect(-21, ONCE)
def spotlight() -> Wave:
    """A heavy switch in a big hall."""
    return room(mix(wood(300, 0.02), bump(80), (0.04, 0.6 * wood(900, 0.01))), 0.6, 0.4)


@effect(-25, TUNEFUL)
def customer_bell() -> Wave:
    """The bell over a shop's door."""
    return mix(glass(1568, 0.08), (0.09, 0.7 * glass(1976, 0.08)), (0.16, 0.4 * glass(1568, 0.07)))


@effect(-21, PAIR)
def walk_out() -> Wave:
    """A huff, and the door."""
    mouth = curve(0.22, 600, 450, 300)
    huff = edged(throat(curve(0.22, 210, 190, 130), mouth, mouth * 2.2), 0.02, 0.08)
    return mix(0.6 * huff, (0.3, bump(85)), (0.3, 0.7 * wood(260, 0.03)))


@effect(-26, PAIR)
def slide_glass() -> Wave:
    return mix(whoosh(0.3, 900, 1500, 700), (0.27, 0.5 * glass(1900, 0.03)))
