"""Time any pygame program headless and print one JSON object.

    python frame_probe.py [options] -m package.module [its arguments]
    python frame_probe.py [options] script.py [its arguments]

The target runs in a fresh child of the same interpreter, with SDL's dummy
drivers and a throwaway home folder. POSIX only. Its output goes to stderr.

first_frame_ms  just before the child is spawned -> its first present returns; with
                --ready, the first present at which the program can take input
work_ms         present -> next present, less Clock.tick, wait, delay and sleep
interval_ms     present -> next present, waits included
peak_rss_mib    the child's high-water mark when the last frame is presented

A present is display.flip, display.update or Window.flip. The dummy driver does
no upload or vsync, so work_ms is CPU drawing and logic only. A program that
presents twice a frame, or through an SDL Renderer, is not measured correctly.
Keys are posted as events and shown by key.get_pressed; no gamepad is faked.
"""

import argparse
import json
import math
import os
import resource
import runpy
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from contextlib import suppress
from operator import attrgetter
from pathlib import Path

HANDOFF = "FRAME_PROBE_HANDOFF"
HOLD_FRAMES = 6


def parse_args():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("-m", dest="module", action="store_true", help="the target is a module")
    add("--frames", type=int, default=600, help="frames to measure")
    add("--skip", type=int, default=60, help="frames to discard first")
    add("--press", default="", help="FRAME:KEY,... e.g. 30:return,90:space")
    add("--cycle", default="", help="KEY,... pressed in turn while measuring")
    add("--ready", help="e.g. scene.menu: set on some caller of the present once input is taken")
    add("--shot", type=os.path.abspath, help="save the last frame as this PNG")
    add("--timeout", type=float, default=120, help="seconds before giving up")
    add("target")
    add("rest", nargs=argparse.REMAINDER)
    args = parser.parse_args()
    if args.frames < 1 or args.skip < 0:
        parser.error("--frames must be at least 1 and --skip at least 0")
    return args


def summary(seconds):
    ordered = sorted(seconds)
    return {
        name: round(1000 * ordered[math.ceil(share * len(ordered)) - 1], 3)
        for name, share in (("p50", 0.5), ("p99", 0.99), ("max", 1))
    }


def key_script(args):
    """Map a frame number to the (key name, is down) changes that follow it."""
    presses = [item.split(":", 1) for item in args.press.split(",") if item]
    if args.cycle:
        names = args.cycle.split(",")
        starts = range(args.skip + 1, args.skip + args.frames, HOLD_FRAMES + 2)
        presses += [(at, names[i % len(names)]) for i, at in enumerate(starts)]
    script = defaultdict(list)
    for at, name in presses:
        script[int(at)].append((name, True))
        script[int(at) + HOLD_FRAMES].append((name, False))
    return script


def is_ready(attribute):
    frame = sys._getframe()
    while frame := frame.f_back:
        with suppress(AttributeError):
            if attrgetter(attribute)(frame.f_locals.get("self")):
                return True
    return False


class Probe:
    def __init__(self, pygame, args, spawned, report_path):
        self.pygame, self.args = pygame, args
        self.spawned, self.report_path = spawned, report_path
        self.script = key_script(args)
        self.held = defaultdict(bool)
        self.count, self.idle = 0, 0.0
        self.first = self.last = self.cap = None
        self.work, self.intervals = [], []

    def install(self):
        pygame, probe = self.pygame, self
        real_clock = pygame.time.Clock

        class Clock:  # The real one cannot be subclassed.
            def __init__(self):
                self.real = real_clock()

            def __getattr__(self, name):
                return getattr(self.real, name)

            def tick(self, framerate=0):
                probe.cap = framerate
                return probe.waiting(self.real.tick)(framerate)

            def tick_busy_loop(self, framerate=0):
                probe.cap = framerate
                return probe.waiting(self.real.tick_busy_loop)(framerate)

        class Window(pygame.Window):
            def flip(self):
                super().flip()
                probe.frame(self.get_surface())

        pygame.Clock = pygame.time.Clock = Clock
        pygame.Window = Window
        time.sleep = self.waiting(time.sleep)
        pygame.time.wait = self.waiting(pygame.time.wait)
        pygame.time.delay = self.waiting(pygame.time.delay)
        pygame.display.flip = self.presenting(pygame.display.flip)
        pygame.display.update = self.presenting(pygame.display.update)
        pygame.key.get_pressed = self.held.copy

    def waiting(self, real):
        def wrapper(*args):
            start = time.monotonic()
            result = real(*args)
            if threading.current_thread() is threading.main_thread():
                self.idle += time.monotonic() - start
            return result

        return wrapper

    def presenting(self, real):
        def wrapper(*args, **kwargs):
            real(*args, **kwargs)
            self.frame(self.pygame.display.get_surface())

        return wrapper

    def frame(self, surface):
        now = time.monotonic()
        if self.first is None and self.args.ready and not is_ready(self.args.ready):
            return
        if self.first is None:
            self.first = now
        elif self.count > self.args.skip:
            self.intervals.append(now - self.last)
            self.work.append(now - self.last - self.idle)
        if len(self.work) == self.args.frames:
            self.finish(surface)
        for name, down in self.script.get(self.count, ()):
            self.send_key(name, down)
        self.count += 1
        self.idle, self.last = 0.0, time.monotonic()

    def send_key(self, name, down):
        pygame = self.pygame
        key = pygame.key.key_code(name)
        self.held[key] = down
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        pygame.event.post(pygame.Event(kind, key=key, mod=0, unicode="", scancode=0))

    def finish(self, surface):
        rss = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        report = {
            "target": self.args.target,
            "pygame": self.pygame.version.ver,
            "resolution": surface.get_size(),
            "fps_cap": self.cap,
            "frames": len(self.work),
            "first_frame_ms": round(1000 * (self.first - self.spawned), 1),
            "work_ms": summary(self.work),
            "interval_ms": summary(self.intervals),
            "peak_rss_mib": round(rss / (2**20 if sys.platform == "darwin" else 2**10), 1),
        }
        if self.args.shot:
            self.pygame.image.save(surface, self.args.shot)
        Path(self.report_path).write_text(json.dumps(report))
        os._exit(0)  # Some games catch SystemExit and open an error dialog.


def run_target(args, spawned, report_path):
    import pygame

    Probe(pygame, args, spawned, report_path).install()
    sys.argv = [args.target, *args.rest]
    if args.module:
        sys.path[0] = str(Path.cwd())
        runpy.run_module(args.target, run_name="__main__", alter_sys=True)
    else:
        sys.path[0] = str(Path(args.target).resolve().parent)
        runpy.run_path(args.target, run_name="__main__")


def launch(args):
    with tempfile.TemporaryDirectory() as home:
        report_path = Path(home, "report.json")
        env = {k: v for k, v in os.environ.items() if not k.startswith("XDG_")}
        env.update(HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        env[HANDOFF] = json.dumps([time.monotonic(), str(report_path)])
        try:
            child = subprocess.run(
                [sys.executable, *sys.argv],
                env=env,
                stdout=sys.stderr,
                timeout=args.timeout,
                check=False,
            )
            error = f"exited with {child.returncode} before enough frames were shown"
        except subprocess.TimeoutExpired:
            error = f"not enough frames within {args.timeout} s"
        if not report_path.exists():
            print(json.dumps({"target": args.target, "error": error}))
            return 1
        print(report_path.read_text())
        return 0


if __name__ == "__main__":
    if HANDOFF in os.environ:
        run_target(parse_args(), *json.loads(os.environ.pop(HANDOFF)))
    else:
        sys.exit(launch(parse_args()))
