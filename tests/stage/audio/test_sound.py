import math
import shutil
import time
from array import array
from itertools import pairwise

import msgspec
import pygame
import pytest

from game.stage.audio import sound as mixing
from game.stage.audio import sound_bank
from game.stage.audio.sound import Sound
from game.stage.audio.sound_bank import FOLDER, RATE, Clip, Loop, files, remarks
from scripts.check_mix import analyse, record_storm

TICK = 1 / 60
MUSIC_RATE = 24_000
LOOPS = msgspec.json.decode((FOLDER / "index.json").read_bytes(), type=sound_bank.Index).music
CUES, LINES, STEMS = (list(files(shelf)) for shelf in ("effects", "voice", "music"))


@pytest.fixture(scope="module", autouse=True)
def mixer_is_left_closed():
    yield
    pygame.mixer.quit()


@pytest.fixture
def unopened(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    sound = Sound()
    yield sound
    sound.close()


@pytest.fixture
def sound(unopened):
    assert unopened.load() == []
    return unopened


@pytest.fixture
def no_device(unopened, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    return unopened


@pytest.fixture
def record(unopened, monkeypatch, tmp_path):
    """Gives the left and right peaks of what `act` makes the mixer put out."""
    recording = tmp_path / "mix.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(recording))

    def peaks(act):
        sound = Sound()
        sound.load()
        act(sound)
        wait_for_silence()
        sound.close()
        pygame.mixer.quit()
        samples = array("h", recording.read_bytes())
        return [max(map(abs, samples[side::2]), default=0) / 32768 for side in (0, 1)]

    return peaks


def run(sound, seconds):
    for _ in range(round(seconds / TICK)):
        sound.update(TICK)
        sound.load()


def wait_for_silence():
    deadline = time.monotonic() + 10
    while pygame.mixer.get_busy():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def busy_channels():
    return sum(pygame.mixer.Channel(number).get_busy() for number in range(mixing.CHANNELS))


def samples_of(audio):
    return array("h", audio.get_raw())


def clicks_at_seam(samples):
    """Whether the wave bends more sharply across the seam than in the 10 ms either side."""
    reach = RATE // 100
    joined = samples[-reach:] + samples[:reach]
    slopes = [after - before for before, after in pairwise(joined)]
    bends = [abs(after - before) for before, after in pairwise(slopes)]
    return max(bends[reach - 2 : reach]) > 1.5 * max(bends[: reach - 2] + bends[reach:])


def test_every_cue_and_line_loads_sounds_and_ends_in_silence(sound):
    bank = sound._bank
    assert (set(bank.effects), set(bank.voice)) == (set(CUES), set(LINES))
    assert set(bank.music) == set(STEMS)
    for name, takes in [*bank.effects.items(), *bank.voice.items()]:
        for take in takes:
            left = samples_of(take.for_mixer())[::2]
            peak = max(map(abs, left)) / 32768
            assert peak > 0.05, name
            assert peak == pytest.approx(take.peak_after(0), abs=0.011), name
            assert max(abs(left[0]), abs(left[-1])) / 32768 < 0.01, name


def test_a_stereo_take_keeps_both_of_its_sides(sound):
    frames = bytes(range(64))
    assert Clip(frames, [100]).for_mixer().get_raw() == frames


def test_sounds_stay_within_their_memory_and_disk_budgets(sound):
    shelves = [*sound._bank.effects.values(), *sound._bank.voice.values()]
    held = {id(plane): plane for takes in shelves for take in takes for plane in take.planes}
    assert sum(map(len, held.values())) < 9 * 2**20
    assert sum(path.stat().st_size for path in FOLDER.rglob("*.ogg")) < 7_000_000


@pytest.mark.parametrize("stem", STEMS)
def test_a_loop_has_no_click_at_its_seam(unopened, stem):
    # At the file's own rate, since resampling a whole file takes its ends to border on silence.
    pygame.mixer.init(MUSIC_RATE, -16, 2, allowedchanges=0)
    samples = samples_of(pygame.mixer.Sound(FOLDER / "music" / f"{stem}.ogg"))
    assert len(samples) / 2 / MUSIC_RATE == pytest.approx(LOOPS[stem].seconds, abs=1e-4)
    assert not clicks_at_seam(samples[0::2])
    assert not clicks_at_seam(samples[1::2])


def test_the_seam_check_hears_a_loop_cut_short():
    hum = [round(3000 * math.sin(2 * math.pi * 100 * frame / RATE)) for frame in range(RATE)]
    assert not clicks_at_seam(hum)
    assert clicks_at_seam(hum[:-5])


def test_the_device_stays_shut_for_the_first_frame(unopened):
    unopened.music("menu")
    unopened.play("move")
    unopened.update(TICK)
    assert pygame.mixer.get_init() is None
    for _ in range(10):
        unopened.update(TICK)
    assert pygame.mixer.get_init() == sound_bank.FORMAT


def test_no_device_is_harmless(no_device):
    no_device.set_volumes(3, 4, 5)
    no_device.music("kittens", tense=True)
    for cue in CUES:
        no_device.play(cue, pan=1)
        no_device.update(TICK)
        no_device.stop(cue)
    no_device.say("winner")
    no_device.muted = True
    assert (no_device.available, no_device.dropped, no_device.load()) == (False, 0, [])


@pytest.mark.parametrize("call", [Sound.play, Sound.stop, Sound.say, Sound.music])
def test_a_misspelt_name_is_refused_even_with_no_device(no_device, call):
    with pytest.raises(KeyError, match="mieow"):
        call(no_device, "mieow")


def test_a_damaged_file_is_named_and_the_rest_still_play(unopened, monkeypatch, tmp_path):
    folder = shutil.copytree(FOLDER, tmp_path / "Café sounds")
    (folder / "effects/meow.ogg").write_text("not a sound")
    (folder / "music/menu.ogg").unlink()
    monkeypatch.setattr(sound_bank, "FOLDER", folder)
    unopened.load()
    unopened.music("menu")
    run(unopened, 0.2)
    unopened.play("meow")
    unopened.play("rev")
    assert busy_channels() == 1
    named = [fault.split(":")[0] for fault in unopened.load()]
    assert named == ["sounds/effects/meow.ogg", "sounds/music/menu.ogg"]


def test_a_take_is_never_played_twice_running(sound, monkeypatch):
    monkeypatch.setattr(mixing, "TWIN_SECONDS", -1)
    heard = []
    for _ in range(40):
        sound.play("plop")
        heard.append(id(sound._playing[-1].take))
    assert all(first != second for first, second in pairwise(heard))
    assert len(set(heard)) > 2


def test_every_line_has_several_takes_and_never_the_same_twice_running(sound):
    for line in LINES:
        heard = []
        for _ in range(6):
            pygame.mixer.stop()
            sound.update(mixing.REMARK_REST_SECONDS)
            sound.say(line)
            heard.append(id(sound._playing[-1].take))
        assert all(first != second for first, second in pairwise(heard)), line


def test_a_remark_interrupts_nothing_and_is_not_soon_repeated(sound):
    def said(line):
        sound.say(line)
        return [playing.name for playing in sound._playing if not playing.stopping]

    assert remarks() < set(LINES)
    assert said("ready-set-blend") == said("cheese") == ["ready-set-blend"]
    pygame.mixer.stop()
    assert said("cheese") == ["cheese"]
    assert said("finish") == ["finish"]
    pygame.mixer.stop()
    assert said("cheese") == []
    sound.update(mixing.REMARK_REST_SECONDS)
    assert said("cheese") == ["cheese"]


@pytest.mark.parametrize("place", ["blend-off", "neon", "boardwalk", "picnic", "diner", "kittens"])
def test_each_place_has_two_minutes_of_music_and_a_faster_form_in_the_same_phrases(place):
    easy, tense = LOOPS[place], LOOPS[f"{place}-tense"]
    assert easy.seconds > 115
    assert tense.seconds / tense.bars < 0.9 * easy.seconds / easy.bars
    assert easy.bars % 8 == tense.bars % 8 == 0


def test_a_tense_form_takes_over_at_the_same_place_in_the_phrase():
    easy, tense = Loop(128, 1, bars=64), Loop(36, 1, bars=24)
    assert tense.place_of(easy, 2 * 3.5) == pytest.approx(1.5 * 3.5)
    assert tense.place_of(easy, 128 + 2 * 27.5) == pytest.approx(1.5 * 3.5)


def test_a_cue_sits_on_its_side_and_a_softer_hit_is_quieter(record):
    left, right = record(lambda sound: sound.play("go", pan=-1))
    soft_left, soft_right = record(lambda sound: sound.play("go", pan=1, volume=0.5))
    assert right == pytest.approx(left * (1 - mixing.PAN_DEPTH), rel=0.05)
    assert (soft_left, soft_right) == pytest.approx((right / 2, left / 2), rel=0.05)


def test_muting_silences_effects_and_voice_but_not_music(sound):
    sound.muted = True
    sound.music("menu")
    sound.play("rev")
    sound.say("winner")
    run(sound, 0.3)
    assert busy_channels() == 0
    assert pygame.mixer.music.get_busy()


def test_a_stopped_cue_never_reaches_its_climax(record):
    def cut_short(sound):
        sound.play("drumroll")
        sound.stop("drumroll")

    assert max(record(cut_short)) < max(record(lambda sound: sound.play("drumroll"))) / 2


def test_a_line_called_before_the_files_are_in_is_still_spoken(unopened):
    unopened.say("ready-set-blend")
    unopened.load()
    unopened.update(TICK)
    assert busy_channels() == 1


def test_the_announcer_ducks_the_music(sound):
    sound.music("menu")
    run(sound, 0.3)
    full = pygame.mixer.music.get_volume()
    sound.say("ready-set-blend")
    run(sound, 0.1)
    assert 0 < pygame.mixer.music.get_volume() < full / 2
    pygame.mixer.stop()
    run(sound, 0.6)
    assert pygame.mixer.music.get_volume() == full


def test_a_tune_is_opened_once_and_changed_only_in_silence(sound, monkeypatch):
    opened = []
    load = pygame.mixer.music.load

    def noted(path):
        opened.append((path.stem, pygame.mixer.music.get_volume()))
        load(path)

    monkeypatch.setattr(pygame.mixer.music, "load", noted)
    volumes = []
    for tune in [("menu", 0), ("menu", 1), ("kittens", 0), ("kittens", 1), (None, 0)]:
        for _ in range(45):
            sound.music(tune[0], bool(tune[1]))
            run(sound, TICK)
            volumes.append(pygame.mixer.music.get_volume())
    assert opened == [("menu", 0), ("kittens", 0), ("kittens-tense", 0)]
    assert max(abs(after - before) for before, after in pairwise(volumes)) < max(volumes) / 4
    assert not pygame.mixer.music.get_busy()


def test_a_four_player_storm_drops_nothing_and_never_clips(tmp_path):
    played, dropped = record_storm(tmp_path / "storm.raw", seconds=2.5)
    mix = analyse(tmp_path / "storm.raw")
    assert played > 150
    assert (dropped, mix.clipped) == (0, 0)
    assert mix.peak > 0.3


@pytest.mark.parametrize(("ceiling", "clips"), [(mixing.CEILING, False), (100, True)])
def test_only_the_limiter_keeps_a_pile_up_from_clipping(record, monkeypatch, ceiling, clips):
    monkeypatch.setattr(mixing, "CEILING", ceiling)

    def pile_up(sound):
        for cue in ("go", "caught", "splat", "bark", "lid", "blend", "puff", "serve"):
            for pan in (-0.9, -0.3, 0.3, 0.9):
                sound.play(cue, pan)

    assert (max(record(pile_up)) > 0.99) == clips


def test_a_cue_with_no_channel_is_counted(unopened, monkeypatch):
    monkeypatch.setattr(mixing, "CHANNELS", 2)
    unopened.load()
    for cue in ("rev", "fanfare", "drumroll"):
        unopened.play(cue)
    assert unopened.dropped == 1


def test_the_analysis_counts_samples_at_either_rail(tmp_path):
    (tmp_path / "mix.raw").write_bytes(array("h", [0, 32767, -32768, 32766]).tobytes())
    mix = analyse(tmp_path / "mix.raw")
    assert (mix.peak, mix.clipped) == (1, 2)
