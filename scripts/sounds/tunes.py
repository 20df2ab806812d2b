"""The tunes of the menus, the beach bar and the kitchen. Every section is eight bars long."""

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
from scripts.sounds.score import FIRST_BEAT, LAST_BAR, Score, Section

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
BAR_SIESTA = Section(
    "Am | Em | F | C | Dm | Am | D7 | G7",
    """E5 - - - C5 - A4 - | B4 - - - - - . G4 | A4 - C5 - F5 - E5 D5 | E5 - - - - - . . |
    F5 - - - D5 - A4 - | C5 - - - E5 - . . | D5 . F#5 . A5 - F#5 . | G5 - - . F5 . D5 .""",
)
BAR_CARNIVAL = Section(
    "F | C | G7 | C | F | C | G7 | C",
    """C5 F5 . A5 . A5 G5 F5 | E5 . G5 . C5 . . . | B4 D5 . F5 . F5 E5 D5 | E5 . C5 . G4 . . . |
    C5 F5 . A5 . C6 B5 A5 | G5 . E5 . C5 . E5 G5 | F5 . D5 B4 . G4 A4 B4 | C5 - - . . . . .""",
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
PROWL_NAP = Section(
    "Fmaj7 | Cmaj7 | Dm7 | Am | Fmaj7 | Cmaj7 | Bm7b5 | E7",
    """A4 - - C5 E5 - - . | G5 - E5 - - - . . | F5 - - D5 A4 - C5 - | E5 - - - - - . . |
    A5 - - G5 E5 - C5 - | B4 - G4 - - - . . | A4 - B4 D5 F5 - D5 - | E5 - - . G#4 . B4 .""",
)
PROWL_CHASE = Section(
    "Dm | Am | E7 | Am | Dm | Am | F7 | E7",
    """D5 E5 F5 D5 A5 . . . | C5 D5 E5 C5 A4 . . . | B4 C5 D5 B4 G#4 . E4 . | A4 . C5 . E5 . . . |
    F5 E5 D5 F5 A5 . F5 . | E5 D5 C5 E5 A5 . E5 . | Eb5 . C5 . A4 . F4 . | E4 . G#4 . B4 . . .""",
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


def calypso() -> Score:
    """The beach bar: steel pan over marimba, with a flute for the bridge and a lull halfway."""
    form = [BAR_QUESTION, BAR_ANSWER, BAR_BRIDGE, BAR_CARNIVAL]
    score = Score(126, [*form, BAR_SIESTA, BAR_QUESTION, BAR_BRIDGE, BAR_CARNIVAL])
    awake, busy = (0, 1, 2, 3, 5, 6, 7), (1, 2, 3, 6, 7)
    score.part(0, 0.1, 0.3).melody(steel_pan, 0, 1, 3, 6)
    score.part(-6, -0.35, 0.3).harmony(steel_pan, 1, 3, 7)
    score.part(-1, -0.1, 0.4).melody(flute, 2, 5)
    score.part(-1, 0.1, 0.4).melody(vibes, 4)
    score.part(-2, 0.1, 0.3).melody(brass, 7)
    score.part(-9, 0.55).chords(guitar, "G3", ". X . x . X . x")
    score.part(-11, 0, 0).drum(kick, "X...X...|X...X..o", *awake)
    score.part(-16, 0.4, 0.1).drum(shaker, "XoxoXoxoXoxoXoxo", *awake)
    score.part(-15, -0.5).drum(partial(conga, 330), "..x...o.|..x..o..", 4, *busy)
    score.part(-14, -0.3).drum(partial(conga, 220), ".......x|......xx", 4, *busy)
    score.part(-19, 0.3).drum(cymbal, FIRST_BEAT, *busy)
    score.part(-13, 0.2).drum(partial(conga, 440), LAST_BAR + "........x.xxX.xX")
    mallets = score.part(-5.5, -0.5)
    mallets.arpeggio(marimba, "G3", "1 . 3 2 . 3 4 2 | 1 3 . 2 4 . 3 .", 0, 1, 3, 5, 7)
    mallets.arpeggio(marimba, "C4", "1 2 3 4 3 2 3 2 | 1 2 3 . 4 5 6 4", 2, 6)
    bass = score.part(-2.5, 0, 0.02)
    bass.bass(electric_bass, "1 - . 3 5 - 5 . | 1 - . 1 5 . 3 .", *awake)
    bass.bass(electric_bass, "1 - - - - - 5 -", 4)
    score.part(-14, -0.1).drum(rim, "...x..X.", *awake)
    score.part(-18, 0.35).drum(cowbell, "X.x.X.xo", 3, 7)
    return score


def tense_calypso() -> Score:
    score = Score(148, [BAR_QUESTION, BAR_ANSWER, BAR_BRIDGE])
    score.part(0, 0.1, 0.3).melody(steel_pan, 0, 1)
    score.part(-6, -0.35, 0.3).harmony(steel_pan, 1)
    score.part(-1, -0.1, 0.4).melody(brass, 2)
    score.part(-9, 0.55).chords(guitar, "G3", ". X . x . X . x")
    score.part(-11, 0, 0).drum(kick, "X.X.X.X.")
    score.part(-16, 0.4, 0.1).drum(shaker, "XoxoXoxoXoxoXoxo")
    score.part(-15, -0.5).drum(partial(conga, 330), "..x...o.|..x..o..")
    score.part(-19, 0.3).drum(cymbal, FIRST_BEAT)
    score.part(-5.5, -0.5).arpeggio(marimba, "G3", "1 2 3 4 3 2 4 3 1 2 3 4 3 2 4 3")
    score.part(-2.5, 0, 0.02).bass(electric_bass, "1 1 8 1 5 1 8 5")
    score.part(-11, -0.1).drum(snare, "...x..X....x..X.|...x..X....x.oXo")
    score.part(-14, 0.35).drum(cowbell, "XxXx")
    score.part(-7, 0.4, 0.3).chords(brass, "E4", "X . . x . . . . | . . . . . . x X", 0, 1)
    return score


def prowl() -> Score:
    """The kitchen: pizzicato on tiptoe over a walking bass, a nap on vibes, then a chase."""
    form = [PROWL_QUESTION, PROWL_ANSWER, PROWL_BRIDGE, PROWL_ANSWER]
    score = Score(120, [*form, PROWL_NAP, PROWL_CHASE, PROWL_BRIDGE, PROWL_CHASE], swing=0.65)
    walking = 1, 2, 3, 5, 6, 7
    score.part(0, 0.1, 0.4).melody(pizzicato, 0, 1, 3, 7)
    score.part(-7, -0.4, 0.4).harmony(pizzicato, 1, 3, 7)
    score.part(-0.5, -0.15, 0.35).melody(clarinet, 2, 5)
    score.part(-1, 0.1, 0.45).melody(vibes, 4)
    score.part(-1, 0.1, 0.45).melody(flute, 6)
    score.part(-7, -0.2, 0.3).melody(clarinet, 3, 7, shift=-12)
    chimes = ". | . . . . . . 3 4 | . | . . . . . . 2 1"
    score.part(-15, 0.4, 0.5).arpeggio(bell, "A5", chimes, 1, 3, 4)
    score.part(-13, -0.3, 0.4).drum(snap, ".X.X", 0, *walking)
    bass = score.part(-2, 0, 0.04)
    bass.bass(upright_bass, "1 . . . 5 . . . | 1 . . . 5 . . >", 0, 4)
    bass.bass(upright_bass, "1 - 3 - 5 - 3 - | 1 - 8 - 5 - > -", *walking)
    score.part(-9, 0.5, 0.3).chords(pizzicato, "E3", ". . X . . . x .", 0, 1, 3, 4, 5, 7)
    score.part(-7, 0.45, 0.4).chords(vibes, "G3", "X - . x . . . .", 2, 6)
    score.part(-17, 0.1).drum(brush, "o.Xoo.Xo", 4, *walking)
    score.part(-19, 0.35, 0.1).drum(hat, "X..oX..o", 0, 1, 5)
    score.part(-19, 0.35).drum(ride, "X.XxX.Xx", 2, 3, 6, 7)
    score.part(-16, 0, 0).drum(kick, "X.x.", *walking)
    return score


def tense_prowl() -> Score:
    score = Score(146, [PROWL_QUESTION, PROWL_ANSWER, PROWL_CHASE], swing=0.6)
    score.part(0, 0.1, 0.4).melody(pizzicato)
    score.part(-7, -0.4, 0.4).harmony(pizzicato, 1, 2)
    score.part(-7, -0.2, 0.3).melody(clarinet, shift=-12)
    score.part(-13, -0.3, 0.4).drum(snap, ".X.X")
    score.part(-2, 0, 0.04).bass(upright_bass, "1 1 3 3 5 5 8 >")
    score.part(-6, 0.5, 0.3).arpeggio(pizzicato, "E3", "1 3 2 3 1 3 2 3")
    score.part(-7, -0.45, 0.3).chords(brass, "A3", "X . . . . . . . | . . . . . x X .")
    score.part(-13, 0.6).drum(partial(wood, 1320), "X.X.")
    score.part(-13, -0.6).drum(partial(wood, 990), ".X.X")
    score.part(-10, 0, 0.1).drum(partial(conga, 110), "X..xX.x.|X..xX.xx")
    score.part(-12, 0, 0).drum(kick, "XxXx")
    score.part(-14, 0.1).drum(snare, "..X...Xo|..X..oXx")
    score.part(-16, 0.35).drum(ride, "X.XxX.Xx")
    score.part(-17, -0.3).drum(cymbal, FIRST_BEAT)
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
    score.part(-13, -0.1).drum(snare, LAST_BAR + "........o.oxxxXX")
    score.part(-16, 0.3).drum(cymbal, FIRST_BEAT)
    return score
