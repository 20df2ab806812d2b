"""The property that every game must have, whatever its seats press."""

import pickle
import random

from game.core.match import Refusal
from game.core.recording import Playback, Recording, read_recording
from game.core.setup import Colour, Seat
from game.core.simulation import LONGEST_BOT_MATCH, Bots


def seats(*kinds, assists=()):
    return [
        Seat(kind, colour, assists=assists) for kind, colour in zip(kinds, Colour, strict=False)
    ]


def check_playthrough(
    game, setup, folder, *, any_action=None, conserved=lambda match: None, wild_ticks=1500
):
    """Play arbitrary actions for `wild_ticks`, then let bots finish, and replay the recording.

    `any_action(chance)` gives an action, legal or not; by default, one that some seat could take
    earlier. `conserved(match)` asserts that nothing has been lost or made.
    """
    chance = random.Random(setup.seed)
    match, log = game.start(setup), []
    everyone = range(len(setup.seats))
    seen = []
    any_action = any_action or (lambda chance: chance.choice(seen))
    for _ in range(wild_ticks):
        if match.result is not None:
            break
        moves = []
        for seat in everyone:
            if chance.random() < 0.15:
                legal = match.legal(seat)
                seen += legal
                if not seen:
                    continue
                use_legal = legal and chance.random() < 0.6
                moves.append((seat, chance.choice(legal) if use_legal else any_action(chance)))
        if len(moves) == 1 and moves[0][1] not in match.legal(moves[0][0]):
            _check_refusal(match, *moves[0])
        was_legal = len(moves) == 1 and moves[0][1] in match.legal(moves[0][0])
        entries = match.step(moves)
        assert not (was_legal and entries[0].refused), entries[0]
        log += entries
        conserved(match)
    bots = Bots(game, match, ["normal"] * len(everyone))
    while match.result is None:
        assert match.tick < LONGEST_BOT_MATCH
        if entries := match.step(bots.moves()):
            log += entries
            conserved(match)
    assert 1 in match.result.places

    path = folder / "match.jsonl"
    path.write_bytes(Recording(game, setup, log, match.tick).encode())
    recording = read_recording(path, lambda key: game)
    playback = Playback(recording)
    playback.run_to(recording.end)
    assert playback.match.result == match.result


def _check_refusal(match, seat, action):
    """A twin that is sent the action stays the same as one that is sent nothing."""
    frozen = pickle.dumps(match)
    sent, idle = pickle.loads(frozen), pickle.loads(frozen)
    entry = sent.step([(seat, action)])[0]
    if not entry.refused:
        return  # legal() may list one spelling of an action that has several
    idle.step()
    assert entry.events == (Refusal(seat, entry.events[0].reason),)
    assert entry.events[0].reason
    assert pickle.dumps(sent) == pickle.dumps(idle)
