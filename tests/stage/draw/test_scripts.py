"""Names in any script. The system's fonts are stood in for by a folder of the test's own."""

import shutil
import threading
import time
from gettext import NullTranslations

import pygame
import pytest

from game.core.names import characters, is_name, shortened
from game.core.text import catalogue, use_catalogue
from game.party.navigation import title_scene
from game.party.players.name_entry import NameScene
from game.stage.draw import font_files, fonts, lettering, line_art
from game.stage.draw.fonts import Finder, NoFont
from game.stage.draw.look import SCREEN
from game.stage.draw.runs import runs
from game.stage.scene import Scene
from game.stage.ui.text_entry import OWN_LETTERS

WHOLE = [
    "e\u0301",
    "क्षि",
    "น้ำ",
    "👩🏽\u200d🍳",
    "🇫🇷",
    "🇩🇪",
    "1\ufe0f\u20e3",
    "\u1112\u1161\u11ab",
    "美",
]
SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
FOREIGN = "\u04a8"
"""A letter that pygame's own font has and ours do not."""


@pytest.fixture(autouse=True)
def system(rig, tmp_path, monkeypatch):
    (folder := tmp_path / "fonts").mkdir()
    finder = Finder()
    finder.edition = time.monotonic_ns()  # Past whatever other tests have measured.
    monkeypatch.setattr(font_files, "system_folders", lambda: [folder])
    monkeypatch.setattr(fonts, "finder", finder)
    rig.app.open(title_scene(rig.stage))
    return folder


def install(folder):
    """A font with letters that the bundled ones lack."""
    shutil.copy(f"{pygame.__path__[0]}/freesansbold.ttf", folder / "Other.TTF")


def settle(rig):
    while fonts.finder.busy:
        time.sleep(0.002)
        rig.step()


def pixels(line, rim=0):
    picture = line_art.render_line(line, 40, "white", rim)
    return pygame.image.tobytes(picture.subsurface(picture.get_bounding_rect()), "RGBA")


def test_characters_stay_whole():
    assert characters("".join(parts := [*WHOLE, SCOTLAND, "🙂\u200d↔\ufe0f"])) == parts
    assert [shortened("a🇫🇷b", most) for most in (1, 2, 3, 4)] == ["a", "a", "a🇫🇷", "a🇫🇷b"]
    assert is_name(SCOTLAND)
    assert not is_name(SCOTLAND[1:])


@pytest.mark.parametrize("name", ["Дима Ґ", "Αλέξης", "محمد پ ۱۲", "प्रिया", "Nguyễn Łukasz İ"])
def test_five_scripts_need_no_system_font(name):
    assert all(fonts.finder.face(each) in fonts.bundled() for each in characters(name))


def test_the_quick_path_takes_only_letters_that_the_main_font_has():
    quick = [chr(code) for code in range(0x3000) if line_art.is_latin(chr(code))]
    assert all(fonts.bundled()[0].has(letter) for letter in quick if letter.isprintable())


@pytest.mark.parametrize(
    ("line", "left_to_right"),
    [
        ("علي 12", ["12", " ", "علي"]),
        ("علي 1.5%!", ["!", "1.5%", " ", "علي"]),
        ("علي عمر wins 12", ["عمر", " ", "علي", " wins 12"]),
        ("Go علي!", ["Go ", "علي", "!"]),
        ("علي (عمر) wins", [")", "عمر", " (", "علي", " wins"]),
    ],
)
def test_runs_are_in_reading_order_with_digits_left_to_right(line, left_to_right):
    found = runs(line, fonts.finder.face)
    assert [run.text for run in found] == left_to_right
    assert not any(run.right_to_left for run in found if "1" in run.text)


def test_arabic_joins_up_and_devanagari_forms_its_conjuncts():
    ink = pygame.mask.from_surface(line_art.render_line("محمد", 80, "white"))
    assert len(ink.connected_components()) == 1
    assert lettering.text_width("क्ष", 100) < 0.95 * lettering.text_width("क्\u200cष", 100)


@pytest.mark.parametrize("name", ["Дима", "يحيى", "हिंदी कृष्णु", "美"])
def test_an_outline_surrounds_the_letters_and_nothing_is_clipped(rig, name):
    fonts.finder.lacking(name)
    settle(rig)
    fitted = lettering.fit(name, 900, 200, 100)
    face, fat = (lettering.render_shape(fitted, 1, "white", swell) for swell in (0, 0.08))
    inner, outer = face.get_bounding_rect().move(8, 8), fat.get_bounding_rect()
    assert outer.contains(inner.inflate(10, 10))
    assert outer.top > 0
    assert outer.bottom < fat.height


def test_lines_end_only_where_a_reader_allows():
    def lines(text, width):
        return lettering.fit(text, width, 900, 30).lines

    for space in "\u00a0\u202f":
        assert lines(f"Tu es prêt{space}?", lettering.text_width("Tu es prêt", 30)) == (
            "Tu es",
            "prêt\u00a0?",
        )
    for width in range(70, 200, 11):
        wrapped = lines(text := "今日は、とても「良い」天気です。", width)
        assert "".join(wrapped) == text
        assert len(wrapped) > 1
        assert not any(line[0] in "、。」" or line[-1] == "「" for line in wrapped)


@pytest.mark.parametrize("character", WHOLE)
def test_a_cut_keeps_characters_whole(character):
    (line,) = lettering.fit(character * 60, 150, 34, 30).lines
    assert line.replace(character, "").strip() == "…"


def _paint_name(canvas):
    canvas.text(FOREIGN, SCREEN, 200, "white")


class Sign(Scene):
    def __init__(self, stage, paint):
        super().__init__(stage)
        self._paint = paint

    def update(self):
        pass

    def draw(self, canvas):
        canvas.flood("black")
        self._paint(canvas)


@pytest.mark.parametrize("paint", [_paint_name, lambda canvas: canvas.cached(_paint_name)])
def test_frames_go_on_during_a_search_and_then_show_its_font(rig, system, monkeypatch, paint):
    install(system)
    gate, listing = threading.Event(), font_files.system_fonts
    monkeypatch.setattr(font_files, "system_fonts", lambda: gate.wait(20) and listing())
    rig.app.open(Sign(rig.stage, paint))

    def lit():
        rig.step(40)
        rig.app.draw()
        return pygame.mask.from_threshold(rig.stage.canvas.surface, "white", (9, 9, 9)).count()

    assert not lit()
    assert fonts.finder.face(FOREIGN) is NoFont.SEEKING
    gate.set()
    settle(rig)
    assert lit()
    assert fonts.finder.face(FOREIGN).path.name == "Other.TTF"


def test_damaged_fonts_are_passed_over(rig, system):
    install(system)
    whole = (system / "Other.TTF").read_bytes()
    (system / "A-Bold.ttf").write_bytes(whole.replace(b"head", b"xxxx", 1))
    for length in (0, 5, 20, 400):
        (system / f"B{length}-Bold.ttf").write_bytes(whole[:length])
    for _ in range(2):
        pixels(FOREIGN)
        settle(rig)
    assert fonts.finder.face(FOREIGN).path.name == "Other.TTF"


def test_a_letter_from_a_file_that_no_font_has_is_reported(rig):
    rig.app.open(Sign(rig.stage, _paint_name))
    rig.app.draw()
    settle(rig)
    rig.step(2)
    assert "U+04A8" in rig.app.notices.text


def name_box(rig):
    rig.stage.push(scene := NameScene(rig.stage, "", "icons/star", None))
    rig.step(2)
    return scene


def send(rig, kind, text):
    pygame.event.post(pygame.Event(kind, text=text, start=0, length=0))
    rig.step(2)


def test_a_letter_that_no_font_has_is_named_as_it_is_typed(rig):
    name_box(rig)
    send(rig, pygame.TEXTINPUT, "Д美")
    rig.app.draw()
    settle(rig)
    rig.stage.notices.clear()
    assert "U+7F8E" in rig.words()
    rig.key("BACKSPACE")
    assert "No font" not in rig.words()


def test_composed_text_shows_and_keeps_the_keys_until_it_is_handed_over(rig):
    scene = name_box(rig)
    send(rig, pygame.TEXTINPUT, "A")
    send(rig, pygame.TEXTEDITING, "みさ")
    rig.key("BACKSPACE", "RETURN", "ESCAPE")
    assert (rig.scene, scene.name) == (scene, "A")
    assert "Aみさ" in rig.words()
    send(rig, pygame.TEXTINPUT, "美咲")
    assert scene.name == "A美咲"
    assert "みさ" not in rig.words()


def test_typing_and_erasing_go_by_whole_characters(rig):
    scene = name_box(rig)
    send(rig, pygame.TEXTINPUT, "A" + WHOLE[3] * 4)
    assert scene.name == "A" + WHOLE[3] * 3
    rig.key("BACKSPACE")
    assert scene.name == "A" + WHOLE[3] * 2


@pytest.mark.parametrize("letters", ["ÄÖÜß", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"])
def test_a_pad_types_the_letters_that_the_language_lists(rig, letters):
    class Language(NullTranslations):
        def pgettext(self, context, message):
            return letters if message == OWN_LETTERS.message else message

    before, pad = catalogue(), rig.plug()
    use_catalogue(Language())
    try:
        scene = name_box(rig)
        rig.tap(pad, "dpdown", "dpdown", "dpdown", "a", "dpright", "a")
        assert scene.name == letters[0] + letters[1].lower()
        rig.check_text()
    finally:
        use_catalogue(before)
