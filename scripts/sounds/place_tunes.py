"""The tunes of the neon bar, the boardwalk, the picnic and the diner, in sections of eight bars."""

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
    organ,
    pizzicato,
    ride,
    shaker,
    snap,
    snare,
    steel_pan,
    synth_lead,
    synth_pluck,
    twang,
    upright_bass,
    vibes,
    wood,
)
from scripts.sounds.score import FIRST_BEAT, LAST_BAR, Score, Section

NEON_VERSE = Section(
    "Am7 | Am7 | Dm7 | Dm7 | Fmaj7 | G | Am7 | E7",
    """A4 . . A4 C5 . E5 . | G5 - E5 . D5 C5 . . | D5 . . D5 F5 . A5 . | G5 - F5 . E5 D5 . . |
    C5 . E5 - . A5 - . | G5 . D5 - . B4 - . | C5 . A4 . E5 - C5 . | B4 - - . G#4 . E4 .""",
)
NEON_CHORUS = Section(
    "Fmaj7 | G | Em7 | Am7 | Dm7 | G | Cmaj7 | E7",
    """A5 - - G5 - - E5 - | G5 - - D5 - - . . | G5 - - E5 - - D5 - | E5 - - C5 - - A4 . |
    F5 - - E5 - - D5 - | B4 - D5 - G5 - . . | E5 - G5 - B5 - G5 - | G#5 - - E5 - - . .""",
)
NEON_STARE = Section(
    "Dm7 | Em7 | Fmaj7 | Em7 | Dm7 | Em7 | Fmaj7 | E7",
    """A4 - - - - - C5 D5 | B4 - - - - - . . | C5 - - - - - E5 F5 | D5 - - - B4 - . . |
    F5 - - - E5 - D5 - | G5 - - - E5 - . . | A5 - - - E5 - C5 - | B4 - - - D5 - E5 -""",
)
NEON_RIFF = Section(
    "Am7 | D7 | Am7 | D7 | Am7 | D7 | Fmaj7 | E7",
    """E5 G5 . A5 . . G5 E5 | F#5 . D5 . . . . . | E5 G5 . A5 . . C6 A5 | F#5 . A5 . . . . . |
    A5 G5 . E5 . D5 C5 . | D5 . A4 . . . C5 D5 | E5 . E5 . C5 . A4 . | B4 . E5 . . . . .""",
)

SURF_VERSE = Section(
    "C | C | F | C | Am | F | G | G7",
    """C4 - E4 G4 - E4 G4 A4 | G4 - - - . . E4 G4 | A4 - C5 A4 - F4 A4 C5 | G4 - - - . . . . |
    A4 - C5 E5 - C5 A4 . | F4 - A4 C5 - A4 F4 . | G4 G4 B4 B4 D5 D5 B4 . | G4 - - - F4 - D4 -""",
)
SURF_CHORUS = Section(
    "F | G | C | Am | F | G | C F | C",
    """C5 - - - A4 - C5 - | D5 - - - B4 - G4 - | E5 - - D5 C5 - G4 - | A4 - - - - - . . |
    F5 - - E5 C5 - A4 - | B4 - D5 - G5 - D5 - | E5 - C5 - A4 - C5 - | C5 - - - . . . .""",
)
SURF_WAVE = Section(
    "Am | G | F | E7 | Am | G | F | E7",
    """E5 E5 E5 E5 C5 C5 A4 A4 | D5 D5 D5 D5 B4 B4 G4 G4 | C5 C5 C5 C5 A4 A4 F4 F4 |
    E4 - G#4 - B4 - . . | A4 - - C5 - - E5 - | G5 - - D5 - - B4 - |
    A4 - C5 - F5 - C5 - | B4 - - - E5 - . .""",
)
SURF_SUNSET = Section(
    "Fmaj7 | Em7 | Dm7 | Cmaj7 | Fmaj7 | Fm6 | C | G7",
    """E5 - - - - - C5 - | D5 - - - B4 - - - | C5 - - - - - A4 - | B4 - - - G4 - - - |
    A4 - C5 - E5 - - - | D5 - - - Ab4 - - - | G4 - C5 - E5 - - - | D5 - - - - - . .""",
)

PICNIC_SKIP = Section(
    "C | C | F | C | G7 | C | D7 | G7",
    """C5 . E5 . G5 . E5 G5 | C6 - G5 - . . . . | A5 . F5 A5 C6 . A5 . | G5 - E5 - . . . . |
    F5 . D5 F5 B4 . D5 . | E5 . C5 E5 G5 - . . | F#5 . D5 . A5 . F#5 . | G5 - - - . . . .""",
)
PICNIC_HOME = Section(
    "C | C7 | F | Dm | C | Am | Dm G7 | C",
    """C5 . E5 . G5 . E5 G5 | Bb5 - G5 - . . . . | A5 . F5 A5 C6 . A5 . | F5 - D5 - . . . . |
    E5 . G5 . E5 . C5 . | A4 . C5 E5 A5 - . . | F5 . D5 . B4 . D5 . | C5 - - - . . . .""",
)
PICNIC_CLOUDS = Section(
    "F | C | Dm | Am | F | C | Dm | G7",
    """A4 - - - C5 - F5 - | E5 - - - - - . . | D5 - - - F5 - A5 - | E5 - - - - - . . |
    F5 - E5 - C5 - A4 - | G4 - C5 - E5 - . . | D5 - E5 - F5 - A4 - | B4 - - - G4 - . .""",
)
PICNIC_ANTS = Section(
    "Am | Em | F | C | Am | Em | F | G7",
    """A4 A4 C5 C5 E5 . . . | G4 G4 B4 B4 E5 . . . | F5 . E5 . D5 . C5 . | E5 . G4 . . . . . |
    A5 A5 E5 E5 C5 . . . | G5 G5 E5 E5 B4 . . . | A4 . C5 . F5 . A5 . | G5 . F5 . D5 . B4 .""",
)

DINER_JIVE = Section(
    "C7 | C7 | F7 | C7 | G7 | F7 | C7 | G7",
    """G4 A4 C5 . Eb5 E5 . C5 | . . G5 - E5 C5 . . | F4 A4 C5 . Eb5 - C5 A4 | C5 - . G4 . . . . |
    D5 . G5 . F5 D5 B4 . | C5 . F5 . Eb5 C5 A4 . | G4 A4 C5 Eb5 E5 . C5 . | D5 - . G4 . . . .""",
)
DINER_SHOUT = Section(
    "F7 | F7 | C7 | A7 | D7 | G7 | C7 F7 | C7",
    """A5 . . A5 . . F5 . | Eb5 - C5 . . . . . | G5 . . G5 . . E5 . | C#5 - A4 . . . . . |
    D5 . F#5 A5 . F#5 D5 . | B4 . D5 G5 . F5 D5 . | E5 . C5 . Eb5 . C5 . | C5 - - . . . . .""",
)
DINER_JUKEBOX = Section(
    "C | Am | F | G7 | C | Am | Dm7 | G7",
    """E5 - - - G5 - E5 D5 | C5 - - - A4 - . . | A4 - C5 - F5 - E5 - | D5 - - - - - . . |
    G5 - - - E5 - G5 A5 | E5 - - - C5 - . . | D5 - F5 - A5 - F5 - | G5 - - - . . . .""",
)
DINER_ORDERS = Section(
    "E7 | E7 | A7 | A7 | D7 | D7 | G7 | G7",
    """B4 . E5 . G#5 E5 . B4 | D5 - . . . . . . | C#5 . E5 . A5 G5 . E5 | C#5 - . . . . . . |
    A4 . D5 . F#5 D5 . A4 | C5 - . . A4 B4 C5 C#5 | D5 . D5 . F5 . F5 . | G5 - . . . . . .""",
)


def disco() -> Score:
    """The neon bar: synthesisers over four on the floor, with a stare-down halfway."""
    form = [NEON_VERSE, NEON_VERSE, NEON_CHORUS, NEON_RIFF]
    score = Score(122, [*form, NEON_STARE, NEON_VERSE, NEON_CHORUS, NEON_RIFF])
    dancing, full = (0, 1, 2, 3, 5, 6, 7), (1, 2, 3, 6, 7)
    score.part(-1, 0.1, 0.4).melody(electric_piano, 0, 5)
    score.part(-1, 0, 0.4).melody(synth_lead, 1, 2, 6, 7)
    score.part(-8, -0.35, 0.4).harmony(synth_lead, 6)
    score.part(-1.5, 0.1, 0.3).melody(brass, 3)
    score.part(-1, 0.1, 0.5).melody(vibes, 4)
    score.part(-8, 0.4, 0.3).chords(electric_piano, "E3", "X - . x - . . .", 1, 2, 3, 4, 6, 7)
    score.part(-9, -0.45, 0.4).arpeggio(synth_pluck, "A3", "1 2 3 4 5 4 3 2 " * 2, 2, 4, 5, 6)
    score.part(-11, -0.5).chords(guitar, "A3", ". . X . . x X . . . X . . x . x", 0, 1, 3, 7)
    bass = score.part(-2.5, 0, 0.02)
    bass.bass(synth_pluck, "1 8 1 8 1 8 1 8", *dancing)
    bass.bass(synth_pluck, "1 - - 1 - - . .", 4)
    score.part(-9, 0, 0).drum(kick, "XXXX", *dancing)
    score.part(-13, 0.1, 0.35).drum(clap, ".X.X", *full)
    score.part(-14, 0.1, 0.45).drum(snap, ".X.X", 0, 4, 5)
    score.part(-18, 0.3, 0.05).drum(hat, ".X.X.X.X", *dancing)
    score.part(-14, -0.1).drum(snare, LAST_BAR + "........o.oxxxXX", 1, 4, 5)
    score.part(-19, 0.3).drum(cymbal, FIRST_BEAT, 2, 6)
    return score


def tense_disco() -> Score:
    score = Score(142, [NEON_VERSE, NEON_RIFF, NEON_CHORUS])
    score.part(-1, 0, 0.35).melody(synth_lead)
    score.part(-7, -0.35, 0.3).harmony(brass)
    score.part(-7, 0.45, 0.3).arpeggio(synth_pluck, "A3", "1 3 5 3 2 4 6 4 " * 2)
    score.part(-2.5, 0, 0.02).bass(synth_pluck, "1 . 1 8 " * 4)
    score.part(-9, 0, 0).drum(kick, "XXXX")
    score.part(-12, 0.1, 0.3).drum(clap, "..X...X.|..X...Xx")
    score.part(-17, 0.3, 0.05).drum(hat, "ooXo" * 4)
    score.part(-15, -0.35).drum(cowbell, "X..x..X.")
    score.part(-13, -0.1).drum(snare, LAST_BAR + "o.o.o.o.oxxxxxXX")
    return score


def surf() -> Score:
    """The boardwalk: surf guitar and organ, easing off to watch the sunset."""
    form = [SURF_VERSE, SURF_VERSE, SURF_CHORUS, SURF_WAVE, SURF_SUNSET]
    score = Score(144, [*form, SURF_VERSE, SURF_WAVE, SURF_CHORUS, SURF_CHORUS])
    running = 0, 1, 2, 3, 5, 6, 7, 8
    score.part(0, 0.1, 0.5).melody(twang, 0, 1, 3, 6, 8)
    score.part(-7, -0.35, 0.5).harmony(twang, 1, 8)
    score.part(-2, -0.1, 0.3).melody(organ, 2, 7)
    score.part(-1, 0.1, 0.5).melody(flute, 4)
    score.part(-1, 0.1, 0.3).melody(steel_pan, 5, shift=12)
    score.part(-9, 0.5).chords(guitar, "G3", "x . X x . x X .", *running)
    score.part(-8, 0.4, 0.5).arpeggio(guitar, "G3", "1 2 3 4 5 4 3 2", 4)
    score.part(-12, -0.45, 0.3).chords(organ, "E4", "X - - - - - . .", 1, 3, 4, 6, 8)
    bass = score.part(-2.5, 0, 0.02)
    bass.bass(electric_bass, "1 1 3 3 5 5 3 3", *running)
    bass.bass(electric_bass, "1 - - - 5 - - -", 4)
    score.part(-11, 0, 0).drum(kick, "X...X...", *running)
    score.part(-13, -0.1).drum(snare, "..Xx..X.", *running)
    score.part(-20, 0.35).drum(ride, "XxXx", 2, 4, 7, 8)
    score.part(-12, 0.2).drum(partial(conga, 130), "XoxoXoxo", 3, 6)
    score.part(-14, 0.2, 0.3).drum(clap, "..Xx..X.", 7, 8)
    score.part(-12, -0.2).drum(partial(conga, 180), LAST_BAR + "........XxxxXxxx")
    return score


def tense_surf() -> Score:
    score = Score(168, [SURF_VERSE, SURF_WAVE, SURF_CHORUS])
    score.part(0, 0.1, 0.4).melody(twang)
    score.part(-7, -0.3, 0.3).melody(organ, shift=12)
    score.part(-8, 0.45, 0.3).chords(brass, "G3", "X . . x . . . .")
    score.part(-2.5, 0, 0.02).bass(electric_bass, "1 1 1 1 5 5 8 5")
    score.part(-10, 0, 0).drum(kick, "XXXX")
    score.part(-12, -0.1).drum(snare, "..Xx..X.|..Xx.xXx")
    score.part(-11, 0.2).drum(partial(conga, 130), "Xoxo" * 4)
    score.part(-18, 0.3).drum(cymbal, FIRST_BEAT)
    return score


def skip() -> Score:
    """The picnic: a whistled skipping song over a ukulele, with clouds and marching ants."""
    form = [PICNIC_SKIP, PICNIC_HOME, PICNIC_CLOUDS, PICNIC_ANTS]
    score = Score(112, [*form, PICNIC_SKIP, PICNIC_CLOUDS, PICNIC_HOME], swing=0.6)
    skipping = 0, 1, 3, 4, 6
    score.part(-1, 0.1, 0.35).melody(flute, 0, 5, 6)
    score.part(0, 0.1, 0.3).melody(marimba, 1, 4)
    score.part(-7, -0.35, 0.3).harmony(marimba, 1, 6)
    score.part(-1, -0.1, 0.35).melody(clarinet, 2)
    score.part(0, 0.1, 0.35).melody(pizzicato, 3)
    score.part(-15, 0.4, 0.5).arpeggio(bell, "C6", ". | . . . . 1 2 3 .", 0, 2, 4, 6)
    strings = score.part(-7, -0.45)
    strings.chords(guitar, "C4", "X - x o . o x o", *skipping)
    strings.arpeggio(guitar, "C4", "1 2 3 4 3 2 3 2", 2, 5)
    score.part(-3, 0, 0.03).bass(upright_bass, "1 - . . 5 - . . | 1 - . . 5 - 3 -")
    score.part(-17, 0.1).drum(brush, "..X...Xo", 1, 4, 5, 6)
    score.part(-16, 0.45).drum(partial(wood, 990), ".X.X", 3, 4)
    score.part(-15, -0.1, 0.3).drum(clap, ".X.X", 6)
    score.part(-16, 0, 0).drum(kick, "X.x.", *skipping)
    return score


def tense_skip() -> Score:
    score = Score(138, [PICNIC_SKIP, PICNIC_HOME, PICNIC_ANTS], swing=0.56)
    score.part(0, 0.1, 0.3).melody(marimba)
    score.part(-5, -0.2, 0.3).melody(flute)
    score.part(-7, -0.45).chords(guitar, "C4", ". X . x . X . x")
    score.part(-8, 0.45, 0.3).arpeggio(pizzicato, "G3", "1 3 2 3 1 3 2 3")
    score.part(-3, 0, 0.03).bass(upright_bass, "1 . 5 . 1 . 5 >")
    score.part(-14, 0.5).drum(partial(wood, 1320), "X.X.")
    score.part(-13, -0.1, 0.3).drum(clap, ".X.X")
    score.part(-18, 0.3, 0.1).drum(shaker, "XoXoXoXo")
    score.part(-13, 0, 0).drum(kick, "XxXx")
    return score


def boogie() -> Score:
    """The diner: a jump band over a boogie bass, with a slow dance on the jukebox."""
    form = [DINER_JIVE, DINER_JIVE, DINER_SHOUT, DINER_ORDERS, DINER_JUKEBOX]
    score = Score(140, [*form, DINER_JIVE, DINER_ORDERS, DINER_JUKEBOX, DINER_SHOUT], swing=0.64)
    jumping = 0, 1, 2, 3, 5, 6, 8
    score.part(-0.5, 0.1, 0.25).melody(electric_piano, 0, 6)
    score.part(-1, 0.1, 0.3).melody(brass, 1, 2, 8)
    score.part(-7, -0.35, 0.3).harmony(brass, 2, 8)
    score.part(-1, -0.1, 0.3).melody(clarinet, 3, 7)
    score.part(-1, 0.1, 0.45).melody(vibes, 4)
    score.part(-1, 0.1, 0.35).melody(twang, 5, shift=-12)
    score.part(-9, 0.45).chords(guitar, "G3", ". X . x . X . x", *jumping)
    score.part(-9, -0.4, 0.3).chords(electric_piano, "G3", "X x x X x x", 4, 7)
    score.part(-11, -0.45, 0.3).chords(organ, "E4", "X - . x . . . .", 1, 3, 5, 6, 8)
    bass = score.part(-2, 0, 0.03)
    bass.bass(upright_bass, "1 - 3 - 5 - 8 - | 8 - 5 - 3 - > -", *jumping)
    bass.bass(upright_bass, "1 - - 3 5 - - .", 4, 7)
    score.part(-13, 0, 0).drum(kick, "X.X.")
    score.part(-14, -0.1).drum(snare, "..X...X.|..X...Xo", *jumping)
    score.part(-13, 0.2, 0.4).drum(snap, ".X.X", 4, 7)
    score.part(-19, 0.35).drum(ride, "X.XxX.Xx", 1, 2, 5, 6, 8)
    score.part(-14, 0.2, 0.3).drum(clap, ".X.X", 2, 8)
    return score


def tense_boogie() -> Score:
    score = Score(170, [DINER_JIVE, DINER_ORDERS, DINER_SHOUT], swing=0.6)
    score.part(-1, 0.1, 0.3).melody(brass)
    score.part(-7, -0.35, 0.3).harmony(organ)
    score.part(-7, 0.45).chords(electric_piano, "C4", "X x X x X x X x")
    score.part(-2, 0, 0.03).bass(upright_bass, "1 1 3 3 5 5 8 >")
    score.part(-11, 0, 0).drum(kick, "XxXx")
    score.part(-12, -0.1).drum(snare, ".oX..oXo|.oX.oxXx")
    score.part(-11, 0.1).drum(partial(conga, 110), "X..xX.x.")
    score.part(-17, 0.35).drum(ride, "X.XxX.Xx")
    score.part(-15, -0.35).drum(cowbell, "XxXx", 1, 2)
    return score
