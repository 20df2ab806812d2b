"""The bot for Rush Hour. It has its level's habits, and plans for the whole team."""

from game.blend_off.bots.real_time import RealTimeBot
from game.blend_off.rules.advice.plan import Plan
from game.blend_off.rules.advice.team_plan import TeamPlan, at_work
from game.blend_off.rules.neighbours import neighbours
from game.blend_off.rules.view import Station, View


class PartnerBot(RealTimeBot):
    def _plan(self, view: View, seat: int, station: Station, tick: int) -> Plan:
        return TeamPlan(
            view, seat, tick, at_work(view, seat, tick), neighbours(seat, len(view.seats))
        )
