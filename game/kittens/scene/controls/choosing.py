"""A person's turn: which card, then where, with only left, right, confirm and back."""

from collections.abc import Callable, Collection, Sequence

from game.core.setup import Colour
from game.kittens.rules.actions import KittensAction, PlayKitten, PlayTrick, Step, Undo
from game.kittens.rules.cards import STEPS, ZONES, Card, Kitten, Zone
from game.kittens.rules.view import Preview, View, preview
from game.kittens.scene.controls.people import Verb
from game.stage.audio.sound import Sound

Offer = PlayKitten | PlayTrick | Step
Legal = Callable[[int], Sequence[KittensAction]]


def card_of(action: KittensAction) -> Card | None:
    if isinstance(action, PlayKitten):
        return action.kitten
    return action.card if isinstance(action, PlayTrick) else None


class CardChoice:
    def __init__(self, sound: Sound, legal: Legal, view: View) -> None:
        self._sound, self._legal = sound, legal
        self.cursor = 0
        self.picked: Card | None = None
        self.offers: list[Offer] = []
        self.grabbed = False
        """Whether the mouse has taken hold of the kitten that is to step."""
        self.effect: Preview | None = None
        self._index = 0
        self._view = view
        self.begin(view, active=False)

    @property
    def aim(self) -> Offer | None:
        """What confirming would do."""
        return self.offers[self._index] if self.offers else None

    def begin(self, view: View, *, active: bool) -> None:
        """Start afresh from this position."""
        self._view, self.picked, self.grabbed = view, None, False
        self.cursor = max(0, min(self.cursor, view.hand_sizes[view.turn] - 1))
        self._offer(self._steps() if active and view.moving else [])

    def start_on_kitten(self, hand: Sequence[Card]) -> None:
        """The commonest play, which saves about a press a turn."""
        own = self._view.seat_colours[self._view.turn]
        kittens = [
            (card.colour is not own, n) for n, card in enumerate(hand) if isinstance(card, Kitten)
        ]
        if kittens:
            self.cursor = min(kittens)[1]

    def press(self, verbs: Collection[Verb], hand: Sequence[Card]) -> KittensAction | None:
        if way := (Verb.NEXT in verbs) - (Verb.PREVIOUS in verbs):
            if self.offers:
                self.grabbed = False
                self._point((self._index + way) % len(self.offers))
            else:
                self.hover_card((self.cursor + way) % len(hand))
        if Verb.CONFIRM in verbs:
            return self.aim or self._pick(hand[self.cursor])
        if Verb.BACK in verbs and self.offers:
            if self._view.moving and not self.grabbed:
                return Undo()
            self._sound.play("back")
            self.begin(self._view, active=True)
        return None

    def aim_at(self, offer: Offer) -> None:
        self._point(self.offers.index(offer))

    def hover_card(self, index: int) -> None:
        if index != self.cursor:
            self.cursor = index
            self._sound.play("move")

    def hover(self, zone: Zone | None, kitten: Kitten | None, colour: Colour | None) -> bool:
        """Aim at what is under the mouse. True if that is something to aim at."""
        aim = self.aim
        for index, offer in enumerate(self.offers):
            if isinstance(offer, PlayKitten):
                fits = offer.zone is zone
            elif isinstance(offer, PlayTrick):
                fits = (
                    offer.colour is colour
                    if colour and offer.colour
                    else bool(zone) and offer == aim
                )
            elif self.grabbed and isinstance(aim, Step):
                fits = offer.zone is zone and self._alike(offer.kitten, aim.kitten)
                offer = Step(aim.kitten, offer.zone)
            else:
                continue
            if fits:
                self._replace(index, offer)
                return True
        if isinstance(aim, Step) and kitten and not self.grabbed:
            alike = [
                (index, offer)
                for index, offer in enumerate(self.offers)
                if isinstance(offer, Step) and self._alike(offer.kitten, kitten)
            ]
            if alike:
                index, step = max(alike, key=lambda found: self._appeal(found[1]))
                self._replace(index, Step(kitten, step.zone))
            return bool(alike)
        return False

    def click(self) -> KittensAction | None:
        """On what `hover` found. A step takes two clicks: the kitten, then where it goes."""
        if isinstance(self.aim, Step) and not self.grabbed:
            self.grabbed = True
            self._sound.play("card")
            return None
        return self.aim

    def _pick(self, card: Card) -> KittensAction | None:
        legal = self._legal(self._view.turn)
        offers = [a for a in legal if isinstance(a, PlayKitten | PlayTrick) and card_of(a) == card]
        if not offers:
            self._sound.play("refuse")
        elif card in STEPS and any(self._view.zones.values()):
            return offers[0]  # it can be taken back, so it needs no second press
        else:
            self.picked = card
            self._sound.play("card")
            self._offer(offers)
        return None

    def _steps(self) -> list[Offer]:
        """Kittens of one colour in one zone are alike, so one of them stands for all."""
        view = self._view
        assert view.moving is not None
        places, moved = view.places, [hop.kitten for hop in view.moving.made]
        steps = [action for action in self._legal(view.turn) if isinstance(action, Step)]
        kinds = {
            (
                ZONES.index(places[step.kitten]),
                ZONES.index(step.zone),
                view.colours.index(step.kitten.colour),
            ): step
            for step in sorted(steps, key=lambda step: step.kitten in moved)
        }
        return [kinds[kind] for kind in sorted(kinds)]

    def _alike(self, kitten: Kitten, other: Kitten) -> bool:
        places = self._view.places
        return kitten.colour is other.colour and places[kitten] is places.get(other)

    def _appeal(self, offer: Offer) -> int:
        """For a useful start: towards the Box for one's own kittens, away for the others."""
        view = self._view
        stakes = preview(view, offer).at_stake
        return 2 * len(stakes) * stakes[view.turn] - sum(stakes)

    def _offer(self, offers: Sequence[Offer]) -> None:
        self.offers = list(offers)
        self._index = self.offers.index(max(offers, key=self._appeal)) if offers else 0
        self.effect = preview(self._view, self.aim) if self.aim else None

    def _replace(self, index: int, offer: Offer) -> None:
        if offer != self.aim:
            self.offers[index] = offer
            self._point(index)

    def _point(self, index: int) -> None:
        self._index = index
        self.effect = preview(self._view, self.offers[index])
        self._sound.play("move")
