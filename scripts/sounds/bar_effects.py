"""The smoothie bar: dice, fruit, glass and juice."""

from scripts.sounds.foley import (
    FEW,
    MANY,
    ONCE,
    PAIR,
    TUNEFUL,
    blades,
    boing,
    bubble,
    bubbles,
    bump,
    effect,
    flick,
    glass,
    honk,
    slide,
    sparkle,
    squelch,
    water,
)
from scripts.sounds.instruments import bell, brass, drum, marimba, run, snare, steel_pan, wood
from scripts.sounds.synth import (
    Wave,
    burst,
    chance,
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


@effect(-32, MANY)
def throw() -> Wave:
    return mix(whoosh(0.14, 700, 2400, 1500), 0.2 * wood(1900, 0.004))


@effect(-28, (-3, -2, -1, 0, 1, 2, 3))
def die_hit() -> Wave:
    corner = 0.35 * wood(chance.uniform(2200, 2800), 0.004)
    return mix(wood(1650, 0.007), 0.7 * wood(410, 0.014), (chance.uniform(0.008, 0.02), corner))


@effect(-28, MANY)
def land() -> Wave:
    return mix(wood(640, 0.018), 0.6 * drum(210, 0.02, 0.3), (0.03, 0.25 * wood(1500, 0.006)))


@effect(-24, (-5, 0, 2))
def wild() -> Wave:
    return run(bell, "C6 E6 G6 C7", 0.035, 0.06)


@effect(-29, FEW)
def blank() -> Wave:
    return mix(dying(tone(curve(0.16, 310, 220, 190), (1, 0.35, 0.15)), 0.05), 0.3 * wood(380))


@effect(-26, MANY)
def take() -> Wave:
    pluck = dying(tone(curve(0.11, 380, 820, 1150), (1, 0.2)), 0.04, 0.004)
    return mix(pluck, 0.25 * whoosh(0.11, 1200, 3500))


@effect(-24, (-4, -2, -1, 1, 2, 4))
def plop() -> Wave:
    juice = 0.35 * squelch(0.1, 2200, 900)
    return mix(bubble(290, 0.028), 0.5 * bump(150), juice, 0.07 * glass(1700, 0.03))


@effect(-29, FEW)
def wheel() -> Wave:
    return mix(wood(1900, 0.005), (0.014, 0.7 * wood(1250, 0.01)))


@effect(-23, FEW)
def dump() -> Wave:
    fruit = scatter(0.22, 4, lambda share: bump(210 - 90 * share))
    return mix(0.4 * whoosh(0.2, 1800, 450), (0.05, fruit), (0.1, 0.7 * squelch(0.3, 1700, 450)))


@effect(-24, FEW)
def pour() -> Wave:
    glugs = scatter(0.36, 5, lambda share: bubble(220 + 260 * share, 0.028))
    stream = 0.15 * edged(water(0.45), 0.05, 0.2)
    return mix(glugs, 0.35 * bubbles(0.4, 18, 800, 1500), stream, 0.12 * glass(2100, 0.04))


@effect(-21, (-1, 0, 1))
def blend() -> Wave:
    motor = edged(blades(curve(0.7, 0.25, 0.85, 1, 1.05, 1.15, 1.2, 0.9, 0.4)), 0.015, 0.1)
    chunks = scatter(0.3, 9, lambda share: (1 - share) * wood(chance.uniform(400, 1100), 0.008))
    return mix(motor, 0.45 * chunks, (0.1, 0.35 * bubbles(0.5, 16, 400, 1100)))


@effect(-18, TUNEFUL)
def serve() -> Wave:
    counter_bell = mix(glass(2093, 0.17), 0.3 * wood(3000, 0.003))
    return room(mix(run(steel_pan, "E5 G5 C6", 0.07, 0.2), (0.14, 0.5 * counter_bell)))


@effect(-26, FEW)
def ticket() -> Wave:
    printer = mix(*((tooth * 0.017, 0.5 * flick()) for tooth in range(7)))
    return mix(printer, (0.1, 0.5 * whoosh(0.1, 2500, 5000)), (0.19, 0.45 * glass(2637, 0.04)))


@effect(-21, TUNEFUL)
def special() -> Wave:
    return room(mix(run(marimba, "G5 A5 G5 D6", 0.07), (0.2, 0.3 * sparkle(0.2, 4))))


@effect(-24, PAIR)
def expire() -> Wave:
    crumple = scatter(0.3, 16, lambda share: (1 - 0.7 * share) * flick())
    return mix(0.6 * crumple, 0.5 * slide(0.42, 880, 700, 390))


@effect(-20, PAIR)
def faulty() -> Wave:
    coughs = blades(curve(0.6, 0.4, 0.9, 0.2, 0.7, 0.1, 0.45, 0.05, 0.2, 0))
    grind = scatter(0.4, 9, lambda _: glass(chance.uniform(500, 1100), 0.012))
    return mix(edged(coughs), 0.4 * grind, (0.45, 0.8 * bump(110)), (0.47, boing(0.35, 230, 130)))


@effect(-27, PAIR)
def smoke() -> Wave:
    crackle = scatter(0.4, 9, lambda share: (1 - share) * burst(0.002, 1500, 6000))
    return mix(dying(wind(0.65, 4500, 3000, 1500, octaves=0.8), 0.22, 0.04), 0.4 * crackle)


@effect(-20, PAIR)
def call() -> Wave:
    """A referee's whistle. The warble is its pea."""

    def blast(seconds: float) -> Wave:
        pitch = curve(seconds, 2050, 2250, 2250, 2200) * wobble(seconds, 42, 0.035)
        pipe = tone(pitch, (1, 0.08)) * wobble(seconds, 42, 0.4)
        return edged(pipe + 0.3 * noise(seconds, 1700, 3800), 0.01, 0.03)

    return room(mix(blast(0.08), (0.11, blast(0.24))))


@effect(-18, TUNEFUL)
def caught() -> Wave:
    first, second = run(brass, "A3 E4 A4", 0, 0.08), run(brass, "Eb3 A3 C4 F#4", 0, 0.35)
    return room(mix(first, snare(), (0.17, second), (0.17, 2 * bump(85)), (0.17, snare())))


@effect(-20, PAIR)
def false_call() -> Wave:
    """A trombone with a plunger mute."""

    def wah(seconds: float, *pitches: float) -> Wave:
        mute = curve(seconds, 400, 1000, 850, 420)
        pitch = curve(seconds, *pitches) * wobble(seconds, 6.5, 0.012)
        return edged(throat(pitch, mute, mute * 1.7), 0.02, 0.07)

    return mix(wah(0.22, 233, 230), (0.24, wah(0.5, 220, 218, 208, 180)))


@effect(-23, TUNEFUL)
def release() -> Wave:
    return mix(0.7 * wood(1300, 0.008), bubble(420), (0.05, run(marimba, "C5 G5 C6", 0.05, 0.02)))


@effect(-23, PAIR)
def cheese() -> Wave:
    stink = tone(curve(0.45, 150, 210, 170, 120) * wobble(0.45, 13, 0.09), (1, 0.8, 0.7, 0.4, 0.3))
    return mix(0.4 * edged(stink, 0.03, 0.2), 0.6 * squelch(0.25, 600, 1600))


@effect(-21, FEW)
def splat() -> Wave:
    drips = 0.2 * bubbles(0.2, 5, 1100, 600)
    return mix(
        0.6 * bump(130), squelch(0.3, 2800, 500), 0.6 * burst(0.012, 700, 6000), (0.1, drips)
    )


@effect(-19, PAIR)
def spill() -> Wave:
    topple = mix(glass(1500, 0.04), (0.08, 0.7 * glass(1380, 0.04)), (0.13, bump(130)))
    splash = mix(dying(water(0.7), 0.19, 0.015), dying(bubbles(0.65, 36, 1100, 500), 0.35))
    return room(mix(0.45 * topple, (0.13, splash)))


@effect(-21, ONCE)
def alarm() -> Wave:
    """A kitchen timer's bell."""
    ring = mix(*((hit * 0.045, glass(1568 + 192 * (hit % 2), 0.07)) for hit in range(16)))
    return room(mix(ring, 0.8 * honk(392, 0.15), (0.36, 0.8 * honk(392, 0.15))))


@effect(-25, PAIR)
def rinse() -> Wave:
    tap = mix(0.5 * edged(water(0.6), 0.06, 0.3), 0.5 * bubbles(0.55, 26, 700, 1700))
    squeak = edged(tone(curve(0.08, 1500, 2300, 2500), (1, 0.3)), 0.01, 0.03)
    return mix(tap, (0.6, 0.25 * squeak))


@effect(-22, TUNEFUL)
def turn() -> Wave:
    return room(run(steel_pan, "G5 C6", 0.1, 0.05))
