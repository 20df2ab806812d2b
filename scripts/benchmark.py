"""Measure frames, launch, scene changes, stalls, memory and idle cost. See docs/performance.md.

    python scripts/benchmark.py [--only frames launch ...] [--stuntcat PYTHON] [--against CHECKOUT]

Each measure runs in a fresh process, with SDL's dummy video driver unless SDL_VIDEODRIVER says
otherwise. POSIX only.
"""

import argparse
import compileall
import itertools
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
TREE = "BENCHMARK_TREE"
sys.path.insert(0, os.environ.get(TREE, str(ROOT)))
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.update(SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

HD, FULL_HD, UHD = "1280x720", "1920x1080", "3840x2160"
BUSIEST = ("blend-off", "race", "junior", "kittens")
STALLS = ("seek", "resume", "players", "replays")
FRAME_MS = 1000 / 60
LAUNCHES = 9
MATCHES = 50


def pair(size: str) -> tuple[int, int]:
    width, height = map(int, size.split("x"))
    return width, height


def peak_mib() -> int:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return round(peak / (2**20 if sys.platform == "darwin" else 2**10))


def timed(work: Callable[[], object]) -> float:
    """Milliseconds of this thread's CPU time, which other programs do not disturb."""
    start = time.thread_time()
    work()
    return 1000 * (time.thread_time() - start)


def spread(times: list[float]) -> dict[str, float]:
    ordered = sorted(times)
    return {
        "frames": len(times),
        "p50": round(ordered[len(times) // 2], 2),
        "p99": round(ordered[len(times) * 99 // 100], 2),
        "max": round(ordered[-1], 2),
        "over_16.7": sum(each > FRAME_MS for each in times),
    }


def open_rig(size: str) -> Any:
    from tests.rig import Rig

    rig = Rig(Path(os.environ["BLEND_NIGHT_HOME"]), pair(size))
    rig.warms = True
    return rig


def baseline(size: str) -> dict[str, Any]:
    import pygame

    pygame.display.init()
    screen = pygame.display.set_mode(pair(size))
    picture = screen.copy()

    def frame(*, copy: bool) -> None:
        pygame.event.get()
        if copy:
            screen.blit(picture)
        pygame.display.flip()

    return {
        name: spread([timed(lambda copy=copy: frame(copy=copy)) for _ in range(600)])["p50"]
        for name, copy in (("empty_loop_p50", False), ("full_screen_copy_p50", True))
    }


def match(size: str, key: str, most: str = "1000000") -> dict[str, Any]:
    """Every frame of a whole match of four hard bots, in the game's own loop, paced at 60 FPS."""

    def fail(_: object, error: Exception) -> None:
        raise error

    with open_rig(size) as rig:
        scene, times, frame = rig.play(key, ["hard"] * 4, seed=7), [], rig.app.frame

        def timed_frame(seconds: float) -> None:
            times.append(timed(lambda: frame(seconds)))
            rig.stage.running = rig.stage.arriving is None

        rig.app.frame = timed_frame
        rig.app.run(int(most), fail)
        return spread(times) | {"finished": scene.match.result is not None, "peak_mib": peak_mib()}


def scenes(size: str) -> dict[str, Any]:
    """The longest frame on the way to each screen, behind the transition or not."""
    from tests.party.couch_driver import choose, launch, press_cell, ready_up

    with open_rig(size) as rig:
        rig.draw_every, frame, times, worst = 1, rig.app.frame, [], {}
        (pad,) = launch(rig)
        rig.app.frame = lambda **more: times.append(timed(lambda: frame(**more)))

        def note(name: str) -> None:
            rig.step(45)
            worst[name] = round(max(times))
            times.clear()

        for box in ("Blend Off!", "Kittens"):
            choose(rig, pad, box)
            note(f"{box} lobby")
            press_cell(rig, pad, "House rules")
            note(f"{box} house rules")
            rig.tap(pad, "b")
            ready_up(rig, [pad])
            note(f"{box} lesson, card and match")
            rig.tap(pad, "start")
            note(f"{box} pause")
            choose(rig, pad, "Save and leave")
            note(f"{box} to title")
        for screen in ("Party night", "Challenges", "Players", "Replays", "Settings"):
            choose(rig, pad, screen)
            note(screen)
            rig.tap(pad, "b")
            note(f"{screen} to title")
        return {"longest_frame_ms": max(worst.values()), "each": worst}


def memory(size: str) -> dict[str, Any]:
    """Matches of every game in turn, through to their results, drawing one frame in thirty."""
    from game.party.results.scene import ResultsScene

    with open_rig(size) as rig:
        rig.draw_every, peaks = 30, {}
        for number in range(1, MATCHES + 1):
            rig.play(BUSIEST[number % len(BUSIEST)], ["normal"] * 4, seed=number)
            rig.reach(ResultsScene, 200_000)
            rig.step(120)
            if number % 10 == 0:
                peaks[f"peak_mib_after_{number}"] = peak_mib()
        return peaks


def idle(size: str) -> dict[str, Any]:
    """All threads' share of one core, in real time, with music playing."""
    from game.party.navigation import recover, title_scene

    def share() -> float:
        rig.app.run(200, recover)
        start, cpu = time.perf_counter(), time.process_time()
        rig.app.run(160, recover)
        return round(100 * (time.process_time() - cpu) / (time.perf_counter() - start), 1)

    with open_rig(size) as rig:
        rig.app.open(title_scene(rig.stage))
        title = share()
        rig.play("blend-off", ["human", "hard"], pads=False)
        rig.key("ESCAPE")
        return {"title_percent": title, "paused_percent": share()}


def stalls(size: str, name: str) -> dict[str, Any]:
    from scripts import stalls

    with open_rig(size) as rig:
        return getattr(stalls, name)(rig)


def phones(size: str, hands: str) -> dict[str, Any]:
    from scripts import phone_load

    with open_rig(size) as rig:
        return phone_load.measure(rig, hands)


def run(*command: str, tree: Path = ROOT) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"BLEND_NIGHT_HOME": home, TREE: str(tree)}
        done = subprocess.run(command, env=env, cwd=tree, stdout=subprocess.PIPE, check=True)
    figures: dict[str, Any] = json.loads(done.stdout.splitlines()[-1])
    return figures


def child(measure: Callable[..., Any], *arguments: str) -> tuple[str, dict[str, Any]]:
    name = (measure.__name__, *arguments)
    return " ".join(name), run(sys.executable, __file__, "--child", *name)


def matches(
    sizes: Sequence[str], keys: Sequence[str], against: Path | None
) -> Iterator[tuple[str, dict[str, Any]]]:
    """The other checkout plays at the same time, so that both see the same load."""
    for size, key in itertools.product(sizes, keys):
        command = sys.executable, __file__, "--child", "match", size, key
        with ThreadPoolExecutor() as pool:
            other = against and pool.submit(run, *command, tree=against.resolve())
            ours = run(*command)
        yield f"match {size} {key}", ours
        if other:
            theirs = other.result()
            ratios = {f"{p}_ratio": round(ours[p] / theirs[p], 2) for p in ("p50", "p99")}
            yield "  against", theirs | ratios


def launches(stuntcat: str | None) -> Iterator[tuple[str, dict[str, Any]]]:
    """From spawning the process to a menu that takes input. The two games take turns."""
    compileall.compile_dir(ROOT / "game", quiet=1)  # as installing does
    probe = str(ROOT / "scripts" / "frame_probe.py")
    brief = ("--skip", "0", "--frames", "1")
    ours = "--ready", "scene.menu", "-m", "game", "--size", HD
    commands = {"Blend Night": (sys.executable, probe, *brief, *ours)}
    if stuntcat:
        commands["stuntcat"] = (stuntcat, probe, *brief, "-m", "stuntcat")
    rounds = [{name: run(*line) for name, line in commands.items()} for _ in range(LAUNCHES)]
    for name in commands:
        median = statistics.median(each[name]["first_frame_ms"] for each in rounds)
        yield f"launch {name}", {"usable_menu_ms": median}
    if stuntcat:
        keys = ("--press", "20:return", "--cycle", "a,d,left,right")
        yield "match stuntcat", run(stuntcat, probe, *keys, "-m", "stuntcat")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", metavar="MEASURE")
    parser.add_argument("--stuntcat", metavar="PYTHON", help="an interpreter that has stuntcat")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="also time its frames")
    parser.add_argument("--size", nargs="+", default=(HD, FULL_HD), metavar="WxH")
    parser.add_argument("--game", nargs="+", default=BUSIEST, help="for the frames")
    parser.add_argument("--child", nargs="+", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.child:
        print(json.dumps(globals()[args.child[0]](*args.child[1:])))
        return
    sizes = args.size
    measures = {
        "baseline": (child(baseline, size) for size in (*sizes, UHD)),
        "frames": matches(sizes, args.game, args.against),
        "4k": (child(match, UHD, key, "3000") for key in ("blend-off", "kittens")),
        "launch": launches(args.stuntcat),
        "scenes": (child(scenes, size) for size in sizes),
        "stalls": (child(stalls, FULL_HD, name) for name in STALLS),
        "phones": (child(phones, FULL_HD, hands) for hands in ("pads", "phones", "flood")),
        "idle": (child(idle, size) for size in sizes),
        "memory": (child(memory, size) for size in sizes),
    }
    for name in args.only or measures:
        if name not in measures:
            parser.error(f"unknown measure {name}; choose from {', '.join(measures)}")
        for label, figures in measures[name]:
            print(f"{label:32}{json.dumps(figures)}", flush=True)


if __name__ == "__main__":
    main()
