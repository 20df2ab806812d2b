"""Real Chromium, as a phone with a touch screen."""

import os
import shutil
from contextlib import contextmanager

import pygame
import pytest
import zxingcpp
from playwright.sync_api import sync_playwright

from game.phones.addresses import Address

NAMED = Address("phone.test", "127.0.0.1", 0)
"""A browser trusts 127.0.0.1, and would offer it what a real home network's page never has."""
SIZES = {"small": (320, 480), "upright": (393, 740), "sideways": (740, 340)}

_REFUSE_SOCKETS = "window.WebSocket = function () { throw new Error('refused'); };"
_CENTRE = """name => {
    const key = document.querySelector(`[data-key="${name}"]:enabled`);
    if (!key || !document.getElementById("notice").hidden) return null;
    const box = key.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""
_FLAWS = """() => {
    const flaws = [];
    const keys = [...document.querySelectorAll("[data-key]")];
    const spills = (box) => box.scrollWidth > box.clientWidth + 2;
    for (const key of keys) {
        const [name, box] = [key.dataset.key, key.getBoundingClientRect()];
        const seen = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        const inside = box.x >= 0 && box.y >= 0 && box.right <= innerWidth
            && box.bottom <= innerHeight;
        if (seen !== key || !inside) flaws.push(`${name} is hidden`);
        if (!key.disabled && Math.min(key.offsetWidth, key.offsetHeight) < 36)
            flaws.push(`${name} is small`);
        if (!key.closest("#corner") && spills(key.querySelector(".label")))
            flaws.push(`${name} is cut`);
    }
    for (const image of document.images)
        if (image.complete && !image.naturalWidth) flaws.push("a picture is broken");
    return flaws;
}"""


@contextmanager
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    # Any other name fails to resolve, so nothing leaves this machine.
    rules = f"--host-resolver-rules=MAP {NAMED.host} {NAMED.ip}, MAP * ~NOTFOUND"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=[rules, "--no-proxy-server", "--disable-gpu"]
        )
        try:
            yield browser
        finally:
            browser.close()


def scan(surface):
    """What a camera would read from this picture."""
    grey = pygame.image.tobytes(pygame.transform.grayscale(surface), "RGB")[::3]
    (code,) = zxingcpp.read_barcodes(memoryview(grey).cast("B", surface.size[::-1]))
    return code.text


class Handset:
    def __init__(self, browser, size="upright", *, sockets=True, scale=1):
        width, height = SIZES[size]
        self.context = browser.new_context(
            viewport={"width": width, "height": height},
            device_scale_factor=scale,
            has_touch=True,
            is_mobile=True,
            reduced_motion="reduce",
        )
        if not sockets:
            self.context.add_init_script(_REFUSE_SOCKETS)
        self.faults = []
        self.context.on("weberror", lambda fault: self.faults.append(str(fault.error)))
        self.context.on("console", self._note_refusal)

    def _note_refusal(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def open(self, link):
        """In a new tab."""
        self.tab = self.context.new_page()
        self._devtools = self.context.new_cdp_session(self.tab)
        self.tab.goto(link)

    def place(self, key):
        """The centre of a key that can be touched, or None."""
        return self.tab.evaluate(_CENTRE, key)

    def touch(self, kind, *points):
        fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def tap(self, place, slide=None):
        self.touch("touchStart", place)
        if slide:
            self.touch("touchMove", (place[0] + slide[0], place[1] + slide[1]))
        self.touch("touchEnd")

    def type(self, text):
        self.tab.fill("#field", text)

    def turn(self, size):
        width, height = SIZES[size]
        self.tab.set_viewport_size({"width": width, "height": height})
        self.tab.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")

    @property
    def key_names(self):
        return self.tab.locator("[data-key]").evaluate_all("keys => keys.map(k => k.dataset.key)")

    @property
    def words(self):
        return self.tab.inner_text("body")

    @property
    def flaws(self):
        """Keys that are off the screen, covered, too small or cut short, and broken pictures."""
        return self.tab.evaluate(_FLAWS)
