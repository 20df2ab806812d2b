"""The four tunes. A tense version keeps its tune's bars, so that one can take over mid-phrase."""

from functools import partial

from scripts.sounds.instruments import (
    bell,
    brass,
    brush,
    clap,
    clarinet,
    conga,
    cowbell,
    cymbal,
    electric_bass,
    electric_piano,
    flute,
    guitar,
    hat,
    kick,
    marimba,
    pizzicato,
    ride,
    rim,
    shaker,
    snap,
    snare,
    steel_pan,
    upright_bass,
    vibes,
    wood,
)
from scripts.sounds.score import Score, Section

FIRST_BEAT = "X" + "|." * 7

LOUNGE_VERSE = Section(
    "Fmaj7 | Dm7 | Gm7 | C7 | Am7 | D7 | Gm7 C7 | Fmaj7",
    """A4 . C5 E5 - - C5 . | D5 - - A4 - - . . | Bb4 . D5 F5 - - D5 . | E5 - - G4 - - . . |
    C5 . E5 G5 - - E5 . | F#5 - - A5 - F#5 D5 . | F5 - D5 Bb4 E5 - G5 . | F5 - - - - . . .""",
)
LOUNGE_BRIDGE = Section(
    "Bbmaj7 | Bbm6 | Am7 | D7 | G7 | G7 | Gm7 | C7",
    """. D5 F5 A5 - - F5 . | G5 - - F5 - Db5 - . | . C5 E5 G5 - - E5 . | F#5 - - E5 - C5 - . |
    . B4 D5 F5 - - E5 D5 | A5 - - G5 - - . . | F5 - - D5 - Bb4 - . | C5 - - - . . G4 G#4""",
)

BAR_HOOK = "E5 . G5 E5 . C5 . G4 | A4 . C5 F5 - - . . | D5 . F5 D5 . B4 . G4 | G4 . C5 E5 - - . . |"
BAR_QUESTION = Section(
    "C | F | G7 | C | Am | Dm | D7 | G7",
    f"""{BAR_HOOK}
    E5 . G5 A5 . G5 . E5 | F5 . A5 F5 . D5 . . | D5 . E5 F#5 . A5 . F#5 | G5 - - . G4 A4 C5 D5""",
)
BAR_ANSWER = Section(
    "C | F | G7 | C | C7 | F | C G7 | C",
    f"""{BAR_HOOK}
    E5 . G5 Bb5 . A5 . G5 | A5 . C6 A5 . F5 . . | G5 . E5 C5 D5 . B4 . | C5 - - . . . . .""",
)
BAR_BRIDGE = Section(
    "F | G | Em | Am | Dm | G7 | C A7 | D7 G7",
    """A5 - - A5 - G5 F5 . | G5 - - D5 - - . . | G5 - - G5 - F5 E5 . | E5 - - C5 - - . . |
    F5 - - F5 - E5 D5 . | B4 . D5 G5 - F5 - . | E5 - G5 . A5 - C#5 . | D5 - F#5 . G5 - . .""",
)

PROWL_HOOK = """A4 . C5 . E5 . D#5 E5 | . . C5 . A4 . . . | D5 . F5 . A5 . G#5 A5 |
    . . E5 . C5 . . . | Eb5 . C5 A4 . . C5 Eb5 | D5 . B4 G#4 . . E4 . |"""
PROWL_QUESTION = Section(
    "Am | Am | Dm | Am | F7 | E7 | Am | E7",
    f"{PROWL_HOOK} A4 B4 C5 A4 . E5 . C5 | B4 . . . E4 . F#4 G#4",
)
PROWL_ANSWER = Section(
    "Am | Am | Dm | Am | F7 | E7 | Am E7 | Am",
    f"{PROWL_HOOK} A4 . C5 . B4 . G#4 . | A4 . . . . . . .",
)
PROWL_BRIDGE = Section(
    "Dm7 | G7 | Cmaj7 | Fmaj7 | Bm7b5 | E7 | Am F7 | E7",
    """F5 - - E5 D5 - A4 - | B4 - D5 F5 - - . . | E5 - - D5 C5 - G4 - | A4 - C5 E5 - - . . |
    D5 - - C5 B4 - F4 - | G#4 - B4 D5 - F5 - . | E5 - C5 . Eb5 - C5 . | B4 - - . E4 . F#4 G#4""",
)

PARADE_VERSE = Section(
    "C | G | Am | F | C | G | F G | C",
    """G4 . C5 . E5 G5 - . | G5 - - D5 - - . . | A4 . C5 . E5 A5 - . | A5 - - F5 - - . . |
    G5 . G5 E5 . G5 C6 . | B5 - - G5 - D5 - . | F5 . A5 . G5 . D5 . | C5 - - - . . . .""",
)
PARADE_CHORUS = Section(
    "F | G | Em | Am | Dm | C | Ab Bb | G7",
    """A5 A5 . A5 . F5 C5 . | B5 B5 . B5 . G5 D5 . | G5 G5 . G5 . E5 B4 . | C5 . E5 A5 - - . . |
    F5 . A5 F5 . D5 . . | E5 . G5 E5 . C5 . . | Eb5 - Ab5 . F5 - Bb5 . | B5 - - G5 - - . .""",
)


def lounge() -> Score:
    """An easy bossa nova: vibes, then flute."""
    score = Score(104, [LOUNGE_VERSE, LOUNGE_VERSE, LOUNGE_BRIDGE])
    score.part(0, 0.1, 0.4).melody(vibes, 0, 1)
    score.part(-8, -0.3, 0.4).harmony(vibes, 1)
    score.part(-1, -0.1, 0.5).melody(flute, 2)
    score.part(-6, -0.4).chords(guitar, "G3", "X - . x - . x - | . x - . X - . .")
    score.part(-8, 0.45, 0.35).chords(electric_piano, "E3", "X - - - . . . .", 1, 2)
    score.part(-10, 0.5, 0.4).arpeggio(marimba, "C5", ". | . . . . . 3 2 1", 1, 2)
    score.part(-3.5, 0, 0.03).bass(upright_bass, "1 - - 1 5 - - 5 | 1 - - 1 5 - - .")
    score.part(-13, 0, 0).drum(kick, "X..oX..o")
    score.part(-16, -0.25, 0.3).drum(rim, "X..x..x.|..x..X..")
    score.part(-18, 0.5, 0.1).drum(shaker, "xoXoxoXo")
    return score


def calypso(tense: bool) -> Score:
    """Steel pan over marimba, with a flute for the bridge."""
    score = Score(148 if tense else 126, [BAR_QUESTION, BAR_ANSWER, BAR_BRIDGE])
    everywhere_if_tense = () if tense else (1, 2)
    score.part(0, 0.1, 0.3).melody(steel_pan, 0, 1)
    score.part(-6, -0.35, 0.3).harmony(steel_pan, 1)
    score.part(-1, -0.1, 0.4).melody(brass if tense else flute, 2)
    score.part(-9, 0.55).chords(guitar, "G3", ". X . x . X . x")
    score.part(-11, 0, 0).drum(kick, "X.X.X.X." if tense else "X...X...|X...X..o")
    score.part(-16, 0.4, 0.1).drum(shaker, "XoxoXoxoXoxoXoxo")
    score.part(-15, -0.5).drum(partial(conga, 330), "..x...o.|..x..o..", *everywhere_if_tense)
    score.part(-14, -0.3).drum(partial(conga, 220), ".......x|......xx", *everywhere_if_tense)
    score.part(-19, 0.3).drum(cymbal, FIRST_BEAT, *everywhere_if_tense)
    score.part(-13, 0.2).drum(partial(conga, 440), ".|" * 7 + "........x.xxX.xX")
    mallets, bass = score.part(-5.5, -0.5), score.part(-2.5, 0, 0.02)
    if tense:
        mallets.arpeggio(marimba, "G3", "1 2 3 4 3 2 4 3 1 2 3 4 3 2 4 3")
        bass.bass(electric_bass, "1 1 8 1 5 1 8 5")
        score.part(-11, -0.1).drum(snare, "...x..X....x..X.|...x..X....x.oXo")
        score.part(-14, 0.35).drum(cowbell, "XxXx")
        score.part(-7, 0.4, 0.3).chords(brass, "E4", "X . . x . . . . | . . . . . . x X", 0, 1)
    else:
        mallets.arpeggio(marimba, "G3", "1 . 3 2 . 3 4 2 | 1 3 . 2 4 . 3 .", 0, 1)
        mallets.arpeggio(marimba, "C4", "1 2 3 4 3 2 3 2 | 1 2 3 . 4 5 6 4", 2)
        bass.bass(electric_bass, "1 - . 3 5 - 5 . | 1 - . 1 5 . 3 .")
        score.part(-14, -0.1).drum(rim, "...x..X.")
        score.part(-18, 0.35).drum(cowbell, "X.x.X.xo", 2)
    return score


def prowl(tense: bool) -> Score:
    """Pizzicato on tiptoe over a walking bass, with a clarinet for the bridge."""
    form = [PROWL_QUESTION, PROWL_ANSWER, PROWL_BRIDGE, PROWL_ANSWER]
    score = Score(146 if tense else 120, form, swing=0.6 if tense else 0.65)
    score.part(0, 0.1, 0.4).melody(pizzicato, 0, 1, 3)
    score.part(-7, -0.4, 0.4).harmony(pizzicato, 1, 3)
    score.part(-0.5, -0.15, 0.35).melody(clarinet, 2)
    score.part(-7, -0.2, 0.3).melody(clarinet, *((0, 1, 3) if tense else (3,)), shift=-12)
    score.part(-15, 0.4, 0.5).arpeggio(
        bell, "A5", ". | . . . . . . 3 4 | . | . . . . . . 2 1", 1, 3
    )
    score.part(-13, -0.3, 0.4).drum(snap, ".X.X")
    bass = score.part(-2, 0, 0.04)
    if tense:
        bass.bass(upright_bass, "1 1 3 3 5 5 8 >")
        score.part(-6, 0.5, 0.3).arpeggio(pizzicato, "E3", "1 3 2 3 1 3 2 3")
        score.part(-7, -0.45, 0.3).chords(brass, "A3", "X . . . . . . . | . . . . . x X .")
        score.part(-13, 0.6).drum(partial(wood, 1320), "X.X.")
        score.part(-13, -0.6).drum(partial(wood, 990), ".X.X")
        score.part(-10, 0, 0.1).drum(partial(conga, 110), "X..xX.x.|X..xX.xx")
        score.part(-12, 0, 0).drum(kick, "XxXx")
        score.part(-14, 0.1).drum(snare, "..X...Xo|..X..oXx")
        score.part(-16, 0.35).drum(ride, "X.XxX.Xx")
        score.part(-17, -0.3).drum(cymbal, FIRST_BEAT)
    else:
        bass.bass(upright_bass, "1 . . . 5 . . . | 1 . . . 5 . . >", 0)
        bass.bass(upright_bass, "1 - 3 - 5 - 3 - | 1 - 8 - 5 - > -", 1, 2, 3)
        score.part(-9, 0.5, 0.3).chords(pizzicato, "E3", ". . X . . . x .", 0, 1, 3)
        score.part(-7, 0.45, 0.4).chords(vibes, "G3", "X - . x . . . .", 2)
        score.part(-17, 0.1).drum(brush, "o.Xoo.Xo", 1, 2, 3)
        score.part(-19, 0.35, 0.1).drum(hat, "X..oX..o", 0, 1)
        score.part(-19, 0.35).drum(ride, "X.XxX.Xx", 2, 3)
        score.part(-16, 0, 0).drum(kick, "X.x.", 1, 2, 3)
    return score


def parade() -> Score:
    """Brass and handclaps for the winner."""
    score = Score(124, [PARADE_VERSE, PARADE_CHORUS])
    score.part(-1, 0.1, 0.35).melody(brass, 0)
    score.part(-6, -0.3, 0.35).harmony(brass, 0)
    score.part(0, 0.15, 0.3).melody(steel_pan, 1)
    score.part(-7, -0.3, 0.3).harmony(steel_pan, 1)
    score.part(-11, 0.4, 0.4).melody(marimba, shift=12)
    score.part(-8, -0.4, 0.3).chords(brass, "G3", "X - . x . . . .", 1)
    score.part(-8, 0.5).chords(guitar, "G3", ". X . x . X x x")
    score.part(-7, -0.5).arpeggio(marimba, "G3", "1 3 2 4 1 3 2 4")
    score.part(-2.5, 0, 0.02).bass(electric_bass, "1 - . 1 5 . 8 . | 1 - . 1 5 . 3 5")
    score.part(-10, 0, 0).drum(kick, "XXXX")
    score.part(-12, 0.1, 0.35).drum(clap, "..X...X.|..X...Xx")
    score.part(-17, -0.4, 0.1).drum(shaker, "xoXoxoXoxoXoxoXo")
    score.part(-13, -0.1).drum(snare, ".|" * 7 + "........o.oxxxXX")
    score.part(-16, 0.3).drum(cymbal, FIRST_BEAT)
    return score


LOOPS = {
    "menu": lounge,
    "blend-off": partial(calypso, tense=False),
    "blend-off-tense": partial(calypso, tense=True),
    "kittens": partial(prowl, tense=False),
    "kittens-tense": partial(prowl, tense=True),
    "podium": parade,
}
