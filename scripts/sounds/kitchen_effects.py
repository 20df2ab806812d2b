"""The kitchen: cards, kittens, one dog and a large blender."""

import numpy as np

from scripts.sounds.foley import (
    FEW,
    MANY,
    ONCE,
    PAIR,
    TUNEFUL,
    blades,
    bubble,
    bump,
    effect,
    flick,
    glass,
    slide,
    sparkle,
)
from scripts.sounds.instruments import bell, pizzicato, run, wood
from scripts.sounds.synth import (
    Wave,
    band,
    burst,
    chance,
    clock,
    curve,
    dying,
    edged,
    mix,
    noise,
    room,
    scatter,
    throat,
    tone,
    whoosh,
    wind,
    wobble,
)


@effect(-26, MANY)
def card() -> Wave:
    return mix(0.35 * whoosh(0.07, 2000, 4500), (0.045, flick()), (0.048, 0.35 * bump(190)))


@effect(-29, MANY)
def deal() -> Wave:
    return mix(0.6 * flick(), 0.6 * whoosh(0.12, 4800, 2600))


@effect(-29, FEW)
def peek() -> Wave:
    return mix(whoosh(0.17, 1500, 4200), (0.08, 0.3 * run(pizzicato, "E5", 0, 0)))


@effect(-25, FEW)
def toss() -> Wave:
    return mix(whoosh(0.3, 500, 1800, 900), 0.35 * slide(0.3, 520, 950, 1150))


@effect(-24, MANY)
def thud() -> Wave:
    return mix(bump(125), 0.5 * bump(230), 0.15 * burst(0.03, 700, 2800))


@effect(-21, (-3, -1, 0, 2, 4))
def meow() -> Wave:
    """The mouth opens from a hum through "ee" and "ah", and closes on "oo"."""
    seconds = chance.uniform(0.42, 0.58)
    top = chance.uniform(800, 900)
    voice = throat(
        curve(seconds, 590, top * 0.95, top, top * 0.95, top * 0.83, 540),
        curve(seconds, 550, 850, 1500, 1550, 1100, 700),
        curve(seconds, 2900, 3300, 2700, 2200, 1700, 1300),
        curve(seconds, 4600, 4200),
    )
    breath = 0.04 * noise(seconds, 2000, 6000)
    return room(edged((voice + breath) * curve(seconds, 0.25, 0.8, 1, 0.9, 0.6, 0.2), 0.03, 0.07))


@effect(-23, (-1.5, 0, 1.5, 3))
def mew_worried() -> Wave:
    seconds = chance.uniform(0.32, 0.42)
    voice = throat(
        curve(seconds, 860, 1040, 980, 930, 1130) * wobble(seconds, 13, 0.03),
        curve(seconds, 800, 1400, 1200, 1000),
        curve(seconds, 3300, 3400, 2600, 2200),
    )
    return room(edged(voice * curve(seconds, 0.4, 1, 0.8, 0.5), 0.025, 0.07))


@effect(-26, PAIR)
def purr() -> Wave:
    def breath(seconds: float, flutter: float) -> Wave:
        pulses = np.exp(-5 * (clock(seconds) * flutter % 1))
        chest = noise(seconds, 90, 650) + 0.4 * tone(curve(seconds, flutter * 6, flutter * 6))
        return edged(band(chest * pulses, 70, 1400), 0.1, 0.16)

    return mix(breath(0.6, 25), (0.58, 0.65 * breath(0.42, 29)))


@effect(-22, FEW)
def lid() -> Wave:
    latch = mix(wood(1300, 0.007), 0.25 * glass(1250, 0.035))
    return room(mix(wood(300, 0.025), 0.7 * bump(140), (0.07, 0.7 * latch)), 0.25)


@effect(-20, ONCE)
def rev() -> Wave:
    speed = curve(2.5, 0.1, 0.42, 0.3, 0.58, 0.45, 0.62, 0.72, 0.82, 0.92, 1.02, 1.1)
    return edged(blades(speed), 0.03, 0.08)


@effect(-20, (0, 0.15))
def motor() -> Wave:
    """A little over a second, so that one begun each second overlaps the last."""
    return edged(blades(curve(1.1, 1.1, 1.1)), 0.04, 0.08)


@effect(-19, ONCE)
def pulse() -> Wave:
    clunk = mix(bump(95), wood(340, 0.03), 0.5 * wood(1200, 0.008))
    winding_down = edged(blades(1.1 * np.exp(-clock(1) / 0.33)), 0.01, 0.25)
    return room(mix(1.3 * clunk, winding_down, (0.9, 0.5 * clunk)))


@effect(-21, FEW)
def puff() -> Wave:
    fur = dying(wind(0.42, 1500, 650, 400, octaves=1), 0.1, 0.008)
    return mix(fur, 0.45 * bubble(240, 0.02), (0.1, 0.05 * sparkle(0.2, 3)))


@effect(-20, TUNEFUL)
def saved() -> Wave:
    return room(mix(run(pizzicato, "C5 E5 G5", 0.07), (0.21, 0.6 * run(bell, "C6 E6", 0.07, 0.13))))


@effect(-22, PAIR)
def tip() -> Wave:
    creak = throat(curve(0.28, 55, 95, 150), curve(0.28, 700, 1100), curve(0.28, 1900, 2300))
    tumble = scatter(0.3, 5, lambda share: (1 - 0.5 * share) * bump(chance.uniform(130, 240)))
    return mix(0.5 * edged(creak, 0.04, 0.05), (0.18, 0.4 * whoosh(0.25, 1600, 500)), (0.3, tumble))


@effect(-18, FEW)
def bark() -> Wave:
    def woof(top: float) -> Wave:
        seconds = 0.19
        mouth = curve(seconds, 420, 850, 750, 520, 380)
        pitch = curve(seconds, top * 0.65, top, top * 0.9, top * 0.7, top * 0.5)
        growl = throat(pitch, mouth, mouth * 1.9, curve(seconds, 2600, 2300))
        growl *= 1 + 0.7 * noise(seconds, 40, 220)
        rasp = 0.7 * wind(seconds, 600, 1400, 1000, 600, octaves=0.8)
        return edged(np.tanh(1.5 * (growl + rasp)) * curve(seconds, 0.7, 1, 0.6, 0.25, 0), 0.01)

    return room(mix(woof(390), (0.24, woof(350))), 0.3, 0.18)


@effect(-26, FEW)
def scamper() -> Wave:
    def paw(share: float) -> Wave:
        return (1 - 0.5 * share) * wood(chance.uniform(520, 820) * (1 + 0.4 * share), 0.009)

    return scatter(0.45, 11, paw)


@effect(-26, PAIR)
def shuffle() -> Wave:
    riffle = scatter(0.45, 28, lambda share: (0.5 + 0.5 * share) * flick())
    return mix(riffle, (0.45, 0.4 * whoosh(0.16, 4000, 1800)), (0.64, 0.6 * wood(420, 0.012)))


@effect(-25, TUNEFUL)
def undo() -> Wave:
    rewound = run(pizzicato, "A4 C5 E5", 0.06, 0)[::-1]
    return mix(edged(rewound[len(rewound) // 3 :], 0.05), 0.3 * whoosh(0.3, 3500, 900))


@effect(-24, PAIR)
def dizzy() -> Wave:
    birds = scatter(0.65, 6, lambda _: slide(0.07, 2500, 3400, 2800))
    return mix(slide(0.8, 900, 650, 950, 600, 850, 520, 720, 430), 0.35 * birds)
