"""Between tables: who is up, who hands which pad to whom, and who is next."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.core.setup import Seat
from game.core.text import Words, listed, tr
from game.input.device import Device
from game.party.model.guest import Guest
from game.party.model.lineup import Handover
from game.party.model.night import Night
from game.party.model.programme import Programme
from game.party.play.waiting_page import waiting_page
from game.party.players.phones_item import phones_item
from game.party.widgets.figures import draw_badge
from game.party.widgets.join_prompts import draw_join_prompts, how_phones_return, take_claims
from game.party.widgets.menu_scene import LOUNGE
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CREAM,
    DARK_TEAL,
    GOLD,
    INK,
    LARGE,
    SEAT_COLOURS,
    box,
    columns,
    light,
)
from game.stage.page import Page
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import Item, Menu, cycled, draw_footer, draw_heading

_TABLE = FRect(50, 156, 1820, 400)
_STEP, _MAKING_WAY = 270, 84
_ASIDE = FRect(50, 590, 860, 330)
_MENU = FRect(990, 584, 870, 350)


class UpNextScene(Scene):
    def __init__(
        self,
        stage: Stage,
        programme: Programme,
        handovers: Sequence[Handover],
        *,
        start: Callable[[], None],
        reseat: Callable[[], None],
        back: Callable[[], None],
        hosting: Sequence[Item] = (),
    ) -> None:
        super().__init__(stage)
        self.programme, self.lineup, self.handovers = programme, programme.lineup, handovers
        self._start, self._back, self._hosting = start, back, hosting
        self._reseat, self._company = reseat, programme.roster.present
        following = programme.following_guests()
        self.next_up = [guest for guest in self.lineup.waiting if guest in following]
        self._actors: dict[Seat, Actor] = {}
        self.menu = Menu(stage, self._items(), _MENU, row=58)

    def _items(self) -> list[Item]:
        ready = not self.lineup.stranded
        items = [Item(tr("Start"), self._start, icon="icons/play", enabled=ready, key="start")]
        if not ready:
            items.append(phones_item(self.stage))
        roster = self.programme.roster
        if len(roster.people) > 1 and self.programme.occasion != "challenge":
            for missing in (guest for guest in self.lineup.people if guest.empty_handed):
                label = tr("Go on without {name}", name=missing.name)
                items.append(Item(label, partial(roster.leave, missing), icon="icons/door"))
        if isinstance(night := self.programme, Night) and night.takes_tips:
            items += (self._tip(night, guest) for guest in night.waiting)
        return [*items, *self._hosting]

    def _tip(self, night: Night, guest: Guest) -> Item:
        def favourite() -> Guest | None:
            return night.roster.find(night.tips.get(guest.id))

        def change(step: int) -> None:
            night.tip(guest, cycled([None, *self.lineup.guests], favourite(), step))

        return Item(
            tr("{name} tips", name=guest.name),
            value=lambda: chosen.name if (chosen := favourite()) else tr("Nobody"),
            change=change,
            icon=guest.seat.avatar,
            about=tr("Who will win? The best tipster of the night gets an award."),
        )

    def page(self, device: Device) -> Page | None:
        return waiting_page(self.programme, device)

    def update(self) -> None:
        stage = self.stage
        stage.sound.music("menu")
        clicked = stage.devices.mouse.clicked and _ASIDE.collidepoint(stage.pointer)
        take_claims(stage, self.lineup, clicked=clicked)
        self.lineup.refresh()
        self._actors = {seat: self._actor(seat) for seat in self.lineup.seats}
        for actor in self._actors.values():
            actor.update()
        self.menu.replace(self._items())
        if stage.backed_out:
            stage.sound.play("back")
            self._back()
        elif any(not guest.present for guest in self._company):
            (self._reseat if self.programme.roster.people else self._back)()
        else:
            self.menu.update()

    def _actor(self, seat: Seat) -> Actor:
        if (actor := self._actors.get(seat)) is None:
            actor = Actor(seat.avatar, seat.colour, calm=self.stage.settings.reduced_motion)
            actor.act(Act.SHOW_OFF)
        return actor

    def _note(self, guest: Guest) -> Words:
        if guest.dozing:
            return tr("Wake your phone")
        if guest in self.lineup.stranded:
            return tr("Needs a pad or keys")
        for giver, device, taker in self.handovers:
            if taker is guest:
                if device.types:
                    return tr("Take the keys from {name}", name=giver.name)
                return tr("Take the pad from {name}", name=giver.name)
        return ""

    def draw(self, canvas: Canvas) -> None:
        lineup, programme = self.lineup, self.programme
        canvas.backdrop(LOUNGE)
        heading = tr("Up now: {game}", game=lineup.game.title)
        if isinstance(programme, Night) and programme.final:
            heading = tr("The final: {game}", game=lineup.game.title)
        draw_heading(canvas, heading)
        givers = {taker: giver.seat.avatar for giver, _, taker in self.handovers}
        cards = columns(_TABLE, len(lineup.guests), 24, widest=520)
        for guest, seat, card in zip(lineup.guests, lineup.seats, cards, strict=True):
            icon = guest.device.icon if guest.device else ""
            canvas.cached(_paint_card, card, seat, self._note(guest), givers.get(guest, ""), icon)
        for guest, seat, card in zip(lineup.guests, lineup.seats, cards, strict=True):
            feet = card.centerx + _MAKING_WAY * (guest in givers), card.y + _STEP + 4
            self._actor(seat).draw(canvas, feet, _STEP - 10)
        if lineup.stranded:
            how: Words = tr("Plug in a pad, or use the keyboard, and press one of these:")
            if lineup.stranded[0].plays_by_phone:
                how = how_phones_return(self.stage)
            canvas.cached(_paint_wanted, how)
            area = box((_ASIDE.centerx, _ASIDE.y + 220), _ASIDE.w - 40, 170)
            draw_join_prompts(canvas, lineup.free(self.stage.devices), area)
        elif waiting := lineup.waiting:
            line = tr("Watching: {names}", names=listed([guest.name for guest in waiting]))
            if self.next_up:
                line = tr("Next up: {names}", names=listed([guest.name for guest in self.next_up]))
            shown = tuple(guest.seat for guest in self.next_up or waiting)
            canvas.cached(_paint_waiting, shown, line)
        self.menu.draw(canvas)
        draw_footer(canvas, self.stage, about=self.menu.current.about)


def _paint_card(
    canvas: Canvas, card: FRect, seat: Seat, note: Words, giver: str, icon: str
) -> None:
    """The step that a guest stands on, and whoever hands them a pad."""
    step = FRect(card.x, card.y + _STEP, card.w, card.h - _STEP + 10)
    x, y = card.centerx, step.y - 52
    if giver:
        canvas.sprite(giver, (x - 140, y), 120)
        canvas.sprite(icon, (x - 90, y - 104), 92)
        canvas.sprite("icons/arrow", (x - 44, y), 52, tint=GOLD)
    canvas.panel(step, light(SEAT_COLOURS[seat.colour]), radius=18)
    name = box((x, step.y + 34 if note else step.centery - 4), card.w - 30, 50)
    canvas.text(seat.name, name, LARGE)
    canvas.text(note, box((x, step.y + 94), card.w - 30, 70), BODY, INK)


def _paint_wanted(canvas: Canvas, how: Words) -> None:
    canvas.panel(_ASIDE)
    canvas.text(how, box((_ASIDE.centerx, _ASIDE.y + 66), _ASIDE.w - 60, 96), BODY, DARK_TEAL)


def _paint_waiting(canvas: Canvas, seats: Sequence[Seat], line: Words) -> None:
    canvas.panel(_ASIDE, DARK_TEAL)
    row = FRect(_ASIDE.x + 20, _ASIDE.y + 24, _ASIDE.w - 40, 130)
    for seat, spot in zip(seats, columns(row, len(seats), widest=160), strict=True):
        draw_badge(canvas, seat, spot.center, 120)
    canvas.text(line, box((_ASIDE.centerx, _ASIDE.y + 236), _ASIDE.w - 50, 140), LARGE, CREAM)
