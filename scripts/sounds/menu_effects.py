"""Menus and results: mallets, bells and brass, in C major."""

from scripts.sounds.foley import (
    FEW,
    MANY,
    ONCE,
    PAIR,
    TUNEFUL,
    bubble,
    bump,
    effect,
    flick,
    honk,
    sparkle,
)
from scripts.sounds.instruments import (
    bell,
    brass,
    cymbal,
    drum,
    kick,
    marimba,
    run,
    snare,
    steel_pan,
    vibes,
    wood,
)
from scripts.sounds.synth import Wave, burst, chance, edged, mix, room, scatter, whoosh


@effect(-27, (-2, 0, 2))
def move() -> Wave:
    return mix(bubble(620, 0.014), 0.7 * wood(784, 0.022))


@effect(-21, TUNEFUL)
def confirm() -> Wave:
    return room(mix(run(marimba, "G5 C6", 0.065), (0.065, 0.25 * run(bell, "C7", 0, 0.07))))


@effect(-23, TUNEFUL)
def back() -> Wave:
    return room(run(marimba, "D5 G4", 0.07, 0.05))


@effect(-23, PAIR)
def refuse() -> Wave:
    return mix(honk(185, 0.08), 0.4 * bump(150), (0.11, honk(147, 0.14)))


@effect(-19, TUNEFUL)
def join() -> Wave:
    return room(mix(bubble(350), run(steel_pan, "C5 E5 G5 C6", 0.06, 0.12)))


@effect(-23, TUNEFUL)
def leave() -> Wave:
    return room(run(marimba, "G5 E5 C5 G4", 0.06, 0.05))


@effect(-23, TUNEFUL)
def pause() -> Wave:
    return run(vibes, "C6 G5 C6", 0.075, 0.03)


@effect(-25, FEW)
def swoosh() -> Wave:
    return whoosh(0.36, 350, 1300, 2800, 1100)


@effect(-28, MANY)
def type_() -> Wave:
    return mix(wood(1400, 0.007), 0.5 * drum(320, 0.01, 0.3), (0.035, 0.25 * flick()))


@effect(-23, (0, 0.5))
def tick() -> Wave:
    return room(wood(1046, 0.026), 0.2)


@effect(-17, ONCE)
def go() -> Wave:
    chord = mix(run(brass, "C4 G4 C5 E5", 0, 0.3), run(steel_pan, "G5 C6", 0.01, 0.35))
    return room(mix(0.4 * chord, kick(), 0.4 * cymbal(0.2)))


@effect(-21, (-5, 0, 2))
def star() -> Wave:
    return mix(0.6 * run(bell, "G6", 0, 0.04), (0.06, run(bell, "C7", 0, 0.1)))


@effect(-26, (-3, 0, 2, 4))
def tally() -> Wave:
    return mix(run(bell, "C6", 0, 0.03), 0.4 * wood(2093, 0.006))


@effect(-16, ONCE)
def fanfare() -> Wave:
    return room(
        mix(
            run(brass, "G4 C5 E5", 0.12, 0.07),
            0.6 * run(brass, "E4 G4 C5", 0.12, 0.07),
            (0.36, 0.6 * run(brass, "C4 C5 E5 G5", 0, 0.2)),
            (0.72, 0.6 * run(brass, "F4 C5 F5 A5", 0, 0.1)),
            (0.9, 0.6 * run(brass, "G4 D5 G5 B5", 0, 0.1)),
            (1.08, 0.55 * run(brass, "C3 C4 G4 E5 G5 C6", 0, 0.85)),
            *((start, 0.6 * snare()) for start in (0, 0.12, 0.24, 0.72, 0.9)),
            *((start, drum(65, 0.16, 0.4)) for start in (0.36, 1.08)),
            (1.08, 0.6 * cymbal(0.3)),
            (1.1, 0.3 * sparkle(0.9, 12)),
        ),
        0.9,
        0.22,
    )


@effect(-20, PAIR)
def confetti() -> Wave:
    paper = scatter(0.6, 34, lambda share: (1 - share) * burst(0.004, 3000, 10000))
    cork = mix(drum(330, 0.02, 1.5), burst(0.016, 500, 5000))
    return room(mix(cork, (0.04, 0.3 * paper), (0.05, 0.12 * sparkle(0.45, 6))))


@effect(-19, TUNEFUL)
def award() -> Wave:
    harp = run(marimba, "C5 E5 G5 A5 C6", 0.045)
    return room(mix(harp, (0.23, 0.5 * run(bell, "C6 E6 G6", 0.015, 0.17))), 0.6, 0.2)


@effect(-21, ONCE)
def drumroll() -> Wave:
    strokes = 42
    roll = mix(
        *(
            (stroke * 0.042, snare() * (0.25 + stroke / strokes) * chance.uniform(0.75, 1))
            for stroke in range(strokes)
        )
    )
    return room(edged(roll))
