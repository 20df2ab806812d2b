"""The mouse, latched and published like any other device."""

import pygame


class Mouse:
    def __init__(self) -> None:
        self.pos = (0, 0)
        """In window pixels. On the tick of a click, where the click was."""
        self.moved = False
        self.clicked = False
        self.held = False
        self.right_clicked = False
        self.right_held = False
        self.wheel = 0
        """Notches turned away from the player."""
        self._latest = self.pos
        self._clicks: dict[int, tuple[int, int]] = {}
        self._left_down = self._right_down = False
        self._turned = 0

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._turned += event.y
            return
        self._latest = event.pos
        if event.type == pygame.MOUSEMOTION:
            return
        down = event.type == pygame.MOUSEBUTTONDOWN
        if down:
            self._clicks[event.button] = event.pos
        if event.button == pygame.BUTTON_LEFT:
            self._left_down = down
        elif event.button == pygame.BUTTON_RIGHT:
            self._right_down = down

    def tick(self) -> None:
        pos = self._clicks.get(pygame.BUTTON_LEFT, self._latest)
        self.moved, self.pos = pos != self.pos, pos
        self.clicked = pygame.BUTTON_LEFT in self._clicks
        self.right_clicked = pygame.BUTTON_RIGHT in self._clicks
        self.held = self._left_down or self.clicked
        self.right_held = self._right_down or self.right_clicked
        self.wheel, self._turned = self._turned, 0
        self._clicks.clear()

    @property
    def active(self) -> bool:
        return self.moved or self.clicked or self.right_clicked or self.wheel != 0

    def flush(self) -> None:
        self.moved = self.clicked = self.right_clicked = False
        self.wheel = self._turned = 0
        self._clicks.clear()

    def release_all(self) -> None:
        self.flush()
        self.held = self.right_held = self._left_down = self._right_down = False
