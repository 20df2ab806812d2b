"""People who play by touching the keys of a phone's page, and in no other way."""

from game.blend_off.rules.actions import Dump, Take
from game.blend_off.rules.advice.plan import Plan
from game.blend_off.rules.fruit import FRUITS


def kittens_key(keys, chance):
    """What to touch next, judging by the page alone. None to wait."""
    cards = [name for name, key in keys.items() if name.startswith("card") and not key["dim"]]
    aims = [name for name, key in keys.items() if name.startswith("aim") and not key["lit"]]
    if "pulse" in keys and keys["pulse"]["lit"]:
        return "pulse"
    if aims and chance.random() < 0.2:
        return chance.choice(aims)
    if "confirm" in keys:
        return "confirm"
    return chance.choice(cards) if cards and "pulse" not in keys else None


def blend_off_keys(match, seat):
    """What to touch next, judging by the big screen."""
    view = match.view(seat)
    station = view.seats[seat]
    die, plan = station.die, Plan(station)
    if view.countdown or station.blending or station.out or station.frozen or not station.playing:
        return []
    if any(blender.match is not None for blender in station.blenders):
        return ["blend"]
    if station.targets and (tidy := plan.tidy()):
        return [f"dump{tidy.side}" if isinstance(tidy, Dump) else "pour"]
    if die and die.offer in ("fruit", "wild"):
        take = plan.best_take(FRUITS if die.offer == "wild" else [die.face])
        if isinstance(take, Take):
            return [f"wild {take.fruit}"] * (die.offer == "wild") + [f"take{take.side}"]
    return ["roll"] if die is None or (die.outcome and match.tick >= die.ready) else []
