"""Questions that controls and hints ask of a view. Nothing here changes a match."""

from game.blend_off.rules.actions import Pour, Take, Throw
from game.blend_off.rules.advice.plan import Plan
from game.blend_off.rules.fruit import ANY, FRUITS, Fruit
from game.blend_off.rules.view import View


def fitting_sides(view: View, seat: int, fruit: Fruit) -> tuple[int, ...]:
    """The blenders that would still fit an order with this fruit, best first; none if sold out."""
    takes = Plan(view.seats[seat]).takes([fruit])
    return tuple(take.side for _, take in sorted(takes, key=lambda pair: -pair[0]))


def fitting_fruit(view: View, seat: int, side: int) -> tuple[Fruit, ...]:
    """The fruit in stock with which this blender would still fit an order."""
    station = view.seats[seat]
    plan, mix = Plan(station), station.blenders[side].fruit
    return tuple(fruit for fruit in FRUITS if station.supply[fruit] and plan.fits((*mix, fruit)))


def wild_choice(view: View, seat: int) -> Take:
    """Where a wild's wheel starts: the most useful fruit, and the blender for it."""
    station = view.seats[seat]
    fallback = Take(0, max(FRUITS, key=station.supply.__getitem__))
    return max(Plan(station).takes(FRUITS), key=lambda pair: pair[0], default=(0, fallback))[1]


def stops_rolling(view: View, seat: int) -> bool:
    """Hold-to-roll stops on a wild, a fruit that fits, or a cheese that has a target."""
    die = view.seats[seat].die
    if die is None or die.offer in (None, "blank"):
        return False
    if die.offer == "cheese":
        return bool(cheese_targets(view, seat))
    return die.face == ANY or bool(fitting_sides(view, seat, die.face))


def pour_choice(view: View, seat: int) -> Pour:
    """For a Pour button with no direction: into the fuller blender, unless the other is empty."""
    sizes = [len(blender.fruit) for blender in view.seats[seat].blenders]
    return Pour(sizes.index(max(sizes) if all(sizes) else min(sizes)))


def cheese_targets(view: View, seat: int) -> tuple[Throw, ...]:
    """Every blender that the cheese can hit now, in the order of the table."""
    return tuple(
        Throw(victim, side)
        for victim, station in enumerate(view.seats)
        if victim != seat and not station.blending
        for side, blender in enumerate(station.blenders)
        if blender.fruit
    )


def cheese_aim(view: View, seat: int) -> Throw | None:
    """Where the aim starts: the fullest blender that holds the sold-out fruit."""
    die, turn = view.seats[seat].die, view.turn
    missing = turn.dice[turn.cheese[0]] if turn and turn.cheese else die.face if die else ANY

    def appeal(throw: Throw) -> tuple[bool, int, int, int]:
        victim = view.seats[throw.victim]
        mix = victim.blenders[throw.side].fruit
        return missing in mix, len(mix), victim.stars, (seat - throw.victim) % len(view.seats)

    return max(cheese_targets(view, seat), key=appeal, default=None)
