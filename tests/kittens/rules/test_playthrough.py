"""Whole matches: nothing is lost, recordings replay, and the night gets its highlights."""

from functools import partial

import pytest

from game.core.recording import Playback, Recording, read_recording
from game.core.simulation import play_out
from game.kittens.box import KITTENS
from game.kittens.rules.actions import PlayTrick, Pulse, Step, Undo
from game.kittens.rules.cards import Kitten, Trick
from game.kittens.rules.events import Blended
from tests.kittens.tables import BLENDER, COUNTER, any_action, blends_in, dealt, every_card, table
from tests.playthrough import check_playthrough


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("window", ["normal", "long", "wait"])
@pytest.mark.parametrize("hands", ["peek", "open"])
def test_any_presses_keep_every_card_and_replay(players, window, hands, tmp_path):
    start = dealt(players, players + len(window), options={"pulse-window": window, "hands": hands})
    cards = every_card(start)
    kittens = [card for card in cards if isinstance(card, Kitten)]

    def conserved(match):
        assert every_card(match) == cards
        view = match.view(None)
        assert max(view.hand_sizes) <= 6
        assert view.blends_left == 16 - sum(view.blend_cards)
        assert view.blends_left == sum(map(blends_in, (match.pile, *match.hands)))
        for colour, score in zip(view.seat_colours, view.scores, strict=True):
            saved, blended = (
                sum(kitten.colour == colour for kitten in heap)
                for heap in (view.saved, view.blended)
            )
            assert score == 2 * saved - blended

    wild = partial(any_action, kittens=kittens)
    check_playthrough(
        KITTENS, start.setup, tmp_path, any_action=wild, conserved=conserved, wild_ticks=500
    )


def test_a_recording_replays_after_its_deck_file_is_gone(tmp_path):
    deck, path = tmp_path / "mine.toml", tmp_path / "match.jsonl"
    deck.write_text("[cards]\nblend = 3\n[timings]\npulse-window = 1")
    setup = dealt(2, kind="normal", deck=deck).setup
    result, log = play_out(KITTENS, setup)
    path.write_bytes(Recording(KITTENS, setup, log, log[-1].tick + 1).encode())
    deck.unlink()
    recording = read_recording(path, lambda key: KITTENS)
    playback = Playback(recording)
    playback.run_to(recording.end)
    assert (recording.setup, playback.match.result) == (setup, result)


def test_feats_count_what_each_seat_did():
    match = table(
        "blend move-2 dog-left", "blend-pulse blend", blender="red red blue", box="red blue"
    )
    lift = Step(next(iter(match.places)), COUNTER)
    log = []
    for move in [
        (0, PlayTrick(Trick.BLEND)),
        (1, Pulse()),
        (0, PlayTrick(Trick.MOVE_2)),
        (0, lift),
        (0, Undo()),
        (0, lift),
        (0, Step(lift.kitten, BLENDER)),
        (1, PlayTrick(Trick.BLEND)),
    ]:
        log += match.step([move])
    match.skip()
    log += match.step()
    assert {(feat.seat, feat.award): feat.value for feat in KITTENS.feats(match.setup, log)} == {
        (0, "guardian-angel"): 1,
        (0, "up-in-smoke"): 2,
        (0, "cat-herder"): 2,
        (0, "foiled-again"): 1,
        (1, "guardian-angel"): 1,
        (1, "up-in-smoke"): 1,
        (1, "smoothie-operator"): 2,
        (1, "oops-a-daisy"): 1,
        (1, "good-neighbour"): 1,
        (1, "finger-on-the-pulse"): 1,
        (1, "big-whirl"): 5,
    }


@pytest.mark.parametrize("seed", range(5))
def test_every_seat_has_feats_and_the_deciding_moment_is_the_winners_best_blend(seed):
    setup = dealt(4, seed, "normal").setup
    result, log = play_out(KITTENS, setup)
    assert {feat.seat for feat in KITTENS.feats(setup, log)} == {0, 1, 2, 3}
    winner, runner_up = sorted(range(4), key=lambda seat: result.places[seat])[:2]
    moment = KITTENS.deciding_moment(log, result)
    swings = {
        entry.tick: event.points[winner] - event.points[runner_up]
        for entry in log
        for event in entry.events
        if isinstance(event, Blended)
    }
    assert max(swings[tick] for tick in swings if tick in moment) == max(swings.values())
    assert moment[-1] <= log[-1].tick
