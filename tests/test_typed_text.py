"""Whatever people type or name a file, from where it comes in to where it is drawn."""

import errno
import os
import random
import subprocess
import sys
from collections import deque
from pathlib import Path

import pygame
import pytest

from game.blend_off.content.deck_file import read_deck
from game.cli import main
from game.core.errors import BadInput, Unreadable
from game.core.files import read_text
from game.core.names import is_name, tidy_name
from game.stage.draw import lettering, line_art
from game.stage.ui.notices import AllClear, Complaint, Notices

ODD = (
    "\0\n\t \u00a0\u0301\u200b\u200c\u200d\u202e\ufe0f\ufeff\ufffe\ud800\udce9"
    "\u3164\u034f\U0001fae8a"
)


def test_any_text_can_be_drawn():
    pygame.font.init()
    line_art.forget_fonts()
    chance = random.Random(1)
    mixes = ["".join(chance.choices(ODD, k=chance.randint(2, 6))) for _ in range(300)]
    for text in ["", *ODD, *mixes, "W" * 10**6, "a" + "\u0301" * 10**5, "\n" * 10**5]:
        fitted = lettering.fit(text, chance.choice((20, 300)), 60, 40)
        picture = lettering.render_text(fitted, 0.5, "white", chance.choice((None, "red")), "left")
        assert picture.width < 200
    line_art.forget_fonts()


def test_a_name_needs_a_visible_letter_and_may_hold_joiners():
    assert all(map(is_name, ["می\u200cرود", "👩\u200d🍳", "\U0001fae8"]))
    assert not any(map(is_name, ["", "\ufe0f", "\u0301", "\u3164", "a\u202e", "a\0", "a\ud800"]))
    assert tidy_name("caf\udce9\u202e") == "caf?"


def test_a_passing_error_is_retried_and_a_lasting_one_is_not_damage(tmp_path, monkeypatch):
    path, real = tmp_path / "file", Path.open
    path.write_text("text")
    errors = [PermissionError(errno.EACCES, "held")] * 6

    def held(*args):
        if errors:
            raise errors.pop()
        return real(*args)

    monkeypatch.setattr(Path, "open", held)
    with pytest.raises(Unreadable, match="held"):
        read_text(path, 99)
    assert read_text(path, 99) == "text"


def test_cards_keep_their_order_however_they_are_headed(tmp_path):
    headings = ["[[card]]", "[[Card]]", "[[Cards]] # more", "[[card 4]]", "[Card5]", "[[card]]"]
    path = tmp_path / "deck.toml"
    path.write_text("".join(f"{line}\nhold = {n}\n" for n, line in enumerate(headings, start=1)))
    assert [card.slot for card in read_deck(path).cards] == [1, 2, 3, 4, 5, 6]


def test_a_card_with_an_invisible_name_is_refused(tmp_path):
    path = tmp_path / "deck.toml"
    path.write_text('[[card]]\nname = "\\ufe0f"\nfruit = "mango banana"')
    with pytest.raises(BadInput, match="letter that shows"):
        read_deck(path)


def test_complaints_go_once_all_is_clear():
    notices = Notices(deque())
    notices.post(Complaint("bad"))
    notices.post(Complaint("worse"))
    notices.update()
    assert notices.text == "bad"
    notices.post(AllClear("good"))
    notices.post(Complaint("later"))
    notices.update()
    assert (notices.text, list(notices.waiting)) == ("good", [Complaint("later")])


def test_simulate_records_every_match_and_overwrites_none(tmp_path):
    command = ["simulate", "junior", "--games", "2", "--seed", "1", "--record", f"{tmp_path}/new"]
    assert main(command) == main(command) == 0
    files = list((tmp_path / "new").iterdir())
    assert [main(["replay", "--check", str(file)]) for file in files] == [0] * 4
    assert main([*command[:-1], str(files[0])]) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("words", ["--help", "simulate junior --games 1"])
def test_lost_output_gives_an_exit_code_and_no_traceback(words):
    def run(stdout):
        command = [sys.executable, "-m", "game", *words.split()]
        done = subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, check=False)
        os.close(stdout)
        return done.returncode, done.stderr.count(b"\n")

    reader, writer = os.pipe()
    os.close(reader)
    assert run(writer) == (141, 0)
    assert run(os.open("/dev/full", os.O_WRONLY)) == (2, 1)
