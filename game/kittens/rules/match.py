"""A match of Kittens in a Blender."""

from collections.abc import Sequence
from itertools import chain
from operator import add

from msgspec.structs import replace

from game.core.match import Event, Match, Refused, Result, rank, ticks
from game.core.setup import Colour, Setup
from game.kittens.rules import events as ev
from game.kittens.rules.actions import (
    KittensAction,
    LetGo,
    PlayKitten,
    PlayTrick,
    Pulse,
    Reason,
    Step,
    Undo,
)
from game.kittens.rules.cards import (
    BLENDS,
    CARDS_A_TURN,
    DOGS,
    HAND_SIZE,
    NEIGHBOURS,
    STEPS,
    SWEEPS,
    ZONES,
    Kitten,
    Trick,
    Zone,
)
from game.kittens.rules.deal import arranged, halved, shuffled
from game.kittens.rules.options import HANDS, HEAD_START, HUGE_HEAD_START, LENGTH, PULSE_WINDOW
from game.kittens.rules.table import Goal, Hop, by_zone, points, sweep
from game.kittens.rules.terms import read_content
from game.kittens.rules.view import RECENT_PLAYS, Moving, View, Window, way_back

_BLENDER, _COUNTER, _BOX = ZONES
_NAMES_A_COLOUR = Trick.COLOUR_TO_BLENDER


class KittensMatch(Match[KittensAction, View]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        content = read_content(setup.content)
        deck, scenario = content.deck, content.scenario
        if setup.options[LENGTH.name] == "short" and not scenario:
            deck = halved(deck)
        self._seat_colours = tuple(seat.colour for seat in setup.seats)
        self.hands, self.pile, self.places = (
            arranged(deck, scenario, self._seat_colours)
            if scenario
            else shuffled(deck, self._seat_colours, self._chance)
        )
        cards = list(chain(self.pile, self.places, *self.hands))
        kittens = [card.colour for card in cards if isinstance(card, Kitten)]
        present = {*kittens, *self._seat_colours}
        self._colours = tuple(colour for colour in Colour if colour in present)
        self._kitten_count = len(kittens)
        self._blends_left = sum(card in BLENDS for card in cards)
        self._goal = scenario.goal if scenario else Goal.POINTS
        self._turns_left = (
            scenario.turns * len(setup.seats) if scenario and scenario.turns else None
        )
        self._open_hands = setup.options[HANDS.name] == "open"
        self._window_ticks = {
            "normal": ticks(deck.timings.pulse_window),
            "long": ticks(deck.timings.long_pulse_window),
            "wait": None,
        }[setup.options[PULSE_WINDOW.name]]
        huge = 2 if setup.options.get(LENGTH.name) == "short" else 4
        head_starts = {HEAD_START.name: 1, HUGE_HEAD_START.name: huge}
        self._scores = tuple(
            deck.head_start * sum(head_starts.get(name, 0) for name in seat.assists)
            for seat in setup.seats
        )
        self._blend_cards = [0] * len(setup.seats)
        self.saved: tuple[Kitten, ...] = ()
        self.blended: tuple[Kitten, ...] = ()
        self.plays: list[ev.Played | ev.Pulsed] = []
        self._turn = setup.first % len(setup.seats)
        self._cards_played = 0
        self._moving: Moving | None = None
        self._played_from = 0
        """The place in the hand to which an undone Move card returns."""
        self._window: Window | None = None

    def actors(self) -> Sequence[int]:
        if self.result is not None:
            return ()
        if (window := self._window) is None:
            return (self._turn,)
        return [seat for seat in self._precedence()[:-1] if seat not in window.answered]

    def legal(self, seat: int) -> Sequence[KittensAction]:
        if seat not in self.actors():
            return ()
        if self._window is not None:
            return (LetGo(), Pulse()) if Trick.BLEND_PULSE in self.hands[seat] else (LetGo(),)
        actions: list[KittensAction] = []
        if self._moving is not None:
            for kitten, zone in self.places.items():
                for target in NEIGHBOURS[zone]:
                    actions.append(Step(kitten, target))
            actions.append(Undo())
            return actions
        for card in dict.fromkeys(self.hands[seat]):
            if isinstance(card, Kitten):
                actions += (
                    PlayKitten(card, _BLENDER),
                    PlayKitten(card, _COUNTER),
                    PlayKitten(card, _BOX),
                )
            elif card is _NAMES_A_COLOUR:
                actions += [PlayTrick(card, colour) for colour in self._colours]
            else:
                actions.append(PlayTrick(card))
        return actions

    def view(self, seat: int | None) -> View:
        """With no seat, a spectator's view, which shows hands only if they are open."""
        shown = [self._open_hands or holder == seat for holder in range(len(self.hands))]
        hidden = [hand for hand, seen in zip(self.hands, shown, strict=True) if not seen]
        unseen = list(chain(self.pile, *hidden))
        over = self.result is not None
        cards_left = min(CARDS_A_TURN - self._cards_played, len(self.hands[self._turn]))
        turns = self._turns_left
        return View(
            seat=seat,
            seat_colours=self._seat_colours,
            colours=self._colours,
            hands=tuple(
                tuple(hand) if seen else None for hand, seen in zip(self.hands, shown, strict=True)
            ),
            hand_sizes=tuple(map(len, self.hands)),
            deck_size=len(self.pile),
            unseen=(
                *sorted([card for card in unseen if isinstance(card, Kitten)]),
                *sorted([card for card in unseen if not isinstance(card, Kitten)]),
            ),
            zones=by_zone(self.places),
            saved=self.saved,
            blended=self.blended,
            goal=self._goal,
            scores=self._scores,
            blend_cards=tuple(self._blend_cards),
            blends_left=self._blends_left,
            turn=self._turn,
            cards_played=self._cards_played,
            cards_left=0 if over else cards_left,
            turns_left=None if turns is None else -(-turns // len(self.hands)),
            moving=self._moving,
            window=self._window,
            recent=tuple(self.plays[-RECENT_PLAYS:]),
            all_scored=len(self.saved) + len(self.blended) == self._kitten_count,
            over=over,
        )

    def next_timer(self) -> int | None:
        return None if self._window is None else self._window.closes

    def _precedence(self) -> Sequence[int]:
        """From the active seat's left, so that the nearest of several Pulses is the one spent."""
        return (*range(self._turn + 1, len(self.hands)), *range(self._turn + 1))

    def _apply(self, seat: int, action: KittensAction) -> Sequence[Event]:
        if type(action) is Pulse or type(action) is LetGo:
            return self._answer(seat, action)
        if seat != self._turn:
            raise Refused(Reason.NOT_YOUR_TURN)
        if self._window is not None:
            raise Refused(Reason.BLENDER_RUNNING)
        if type(action) is PlayKitten or type(action) is PlayTrick:
            if self._moving is not None:
                raise Refused(Reason.FINISH_THE_MOVE)
            if isinstance(action, PlayKitten):
                return self._play_kitten(action.kitten, action.zone)
            return self._play_trick(action.card, action.colour)
        if self._moving is None:
            raise Refused(Reason.NO_MOVE_CARD)
        if isinstance(action, Step):
            return self._step(self._moving, action.kitten, action.zone)
        return self._undo(self._moving)

    def _lay_down(self, play: ev.Played) -> list[Event]:
        hand = self.hands[self._turn]
        try:
            self._played_from = hand.index(play.card)
        except ValueError:
            raise Refused(Reason.NOT_IN_HAND) from None
        del hand[self._played_from]
        self._cards_played += 1
        self.plays.append(play)
        return [play]

    def _play_kitten(self, kitten: Kitten, zone: Zone) -> list[Event]:
        events = self._lay_down(ev.Played(self._turn, kitten, zone))
        self.places[kitten] = zone
        return self._carry_on(events)

    def _play_trick(self, card: Trick, colour: Colour | None) -> list[Event]:
        if colour not in (self._colours if card is _NAMES_A_COLOUR else (None,)):
            raise Refused(Reason.WRONG_COLOUR)
        seat = self._turn
        events = self._lay_down(ev.Played(seat, card, None, colour))
        if card in BLENDS:
            return [*events, self._rev(card)]
        if card in STEPS and self.places:
            self._moving = Moving(card, STEPS[card])
            return events
        if card in SWEEPS and (hops := sweep(self.places, SWEEPS[card], colour)):
            self.places.update((hop.kitten, hop.target) for hop in hops)
            events.append(ev.Moved(seat, hops))
        elif card in DOGS:
            shift, seats = DOGS[card], len(self.hands)
            self.hands = [self.hands[(taker - shift) % seats] for taker in range(seats)]
            events.append(ev.HandsPassed(seat, shift))
            for offset in range(seats):
                self._refill((seat + offset) % seats, events)
        return self._carry_on(events)

    def _step(self, moving: Moving, kitten: Kitten, target: Zone) -> list[Event]:
        if (source := self.places.get(kitten)) is None:
            raise Refused(Reason.NOT_ON_TABLE)
        if target not in NEIGHBOURS[source]:
            raise Refused(Reason.NOT_ONE_STEP)
        self.places[kitten] = target
        hop = Hop(kitten, source, target)
        events: list[Event] = [ev.Moved(self._turn, (hop,))]
        if moving.steps_left > 1:
            self._moving = Moving(moving.card, moving.steps_left - 1, (*moving.made, hop))
            return events
        self._moving = None
        return self._carry_on(events)

    def _undo(self, moving: Moving) -> list[Event]:
        if moving.made:
            hop = way_back(moving.made[-1])
            self.places[hop.kitten] = hop.target
            self._moving = Moving(moving.card, moving.steps_left + 1, moving.made[:-1])
            return [ev.StepUndone(self._turn, hop)]
        self._moving = None
        self.hands[self._turn].insert(self._played_from, moving.card)
        self._cards_played -= 1
        self.plays.pop()
        return [ev.TakenBack(self._turn, moving.card)]

    def _rev(self, card: Trick) -> Event:
        seat = self._turn
        self._blend_cards[seat] += 1
        self._blends_left -= 1
        closes = None if self._window_ticks is None else self.tick + self._window_ticks
        if len(self.hands) == 1 or (
            self._open_hands
            and not any(Trick.BLEND_PULSE in self.hands[rival] for rival in self._precedence()[:-1])
        ):
            closes = self.tick
        self._window = Window(seat, card, self.tick, closes)
        return ev.Revved(seat, closes)

    def _answer(self, seat: int, action: Pulse | LetGo) -> list[Event]:
        if (window := self._window) is None:
            raise Refused(Reason.NO_BLEND)
        if seat == window.seat:
            raise Refused(Reason.OWN_BLEND)
        if seat in window.answered:
            raise Refused(Reason.ALREADY_ANSWERED)
        if isinstance(action, LetGo):
            answered, closes = (*window.answered, seat), window.closes
            if closes is None and len(answered) == len(self.hands) - 1:
                closes = self.tick
            self._window = replace(window, answered=answered, closes=closes)
            return [ev.Answered(seat)]
        if Trick.BLEND_PULSE not in self.hands[seat]:
            raise Refused(Reason.NO_PULSE)
        self.hands[seat].remove(Trick.BLEND_PULSE)
        self._blend_cards[seat] += 1
        self._blends_left -= 1
        self._window = None
        self.plays.append(pulsed := ev.Pulsed(seat, window.seat))
        events: list[Event] = [pulsed]
        self._refill(seat, events)
        return self._carry_on(events)

    def _run_timers(self) -> Sequence[Event]:
        window = self._window
        if window is None or window.closes is None or self.tick < window.closes:
            return ()
        self._window = None
        blended, tipped, saved = by_zone(self.places).values()
        self.places = dict.fromkeys(tipped, _BLENDER)
        self.saved += saved
        self.blended += blended
        gains = points(self._goal, self._seat_colours, saved, blended)
        self._scores = tuple(map(add, self._scores, gains))
        return self._carry_on([ev.Blended(window.seat, saved, blended, tipped, gains)])

    def _refill(self, seat: int, events: list[Event]) -> None:
        hand, pile = self.hands[seat], self.pile
        if count := min(HAND_SIZE - len(hand), len(pile)):
            hand += pile[: -count - 1 : -1]
            del pile[-count:]
            events.append(ev.Drew(seat, count))

    def _carry_on(self, events: list[Event]) -> list[Event]:
        """After a card has had its effect: the next card, the next turn or the end."""
        if not self._blends_left:
            return self._end(events)
        if self._cards_played < CARDS_A_TURN and self.hands[self._turn]:
            return events
        self._refill(self._turn, events)
        self._cards_played = 0
        # Hands are empty only once the pile is, so a Blend that is left is in somebody's hand.
        while True:
            if self._turns_left is not None:
                self._turns_left -= 1
                if not self._turns_left:
                    return self._end(events)
            self._turn = (self._turn + 1) % len(self.hands)
            if self.hands[self._turn]:
                events.append(ev.TurnBegan(self._turn))
                return events
            events.append(ev.Skipped(self._turn))

    def _end(self, events: list[Event]) -> list[Event]:
        places = rank(list(zip(self._scores, self._blend_cards, strict=True)))
        note = ""
        if places.count(1) > 1:
            note = "level"
        elif self._scores.count(max(self._scores)) > 1:
            note = "most-blends-wins"
        elif len(set(self._scores)) < len(set(places)):
            note = "more-blends-places"
        self.result = Result(self._scores, places, note)
        return [*events, ev.Ended(self._scores, places)]
