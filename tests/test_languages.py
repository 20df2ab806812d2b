import shutil

import pytest
from babel.messages import Message

from game.blend_off.content.deck_file import read_deck
from game.cli import main
from game.core import languages
from game.core.errors import BadInput
from game.core.text import card_name, number, tr, translated
from game.kittens.content.deck_file import read_deck as read_kittens
from game.party.model.guest import as_stored, dressed
from game.party.model.roster import Roster
from game.party.navigation import title_scene
from game.party.settings.scene import SettingsScene
from game.stage.draw.lettering import fit
from game.stage.draw.look import BODY
from game.storage.home import Home
from scripts import translations
from tests.party.couch_driver import choose
from tests.rig import Rig

CATALOGUES = sorted(languages.FOLDER.glob("*.po"))
each_catalogue = pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
HOW = "run python scripts/translations.py"
NARROWEST_TIP = 351, 76
"""The least room that a lesson was seen to give its words, at a table of four."""


def keys(catalogue):
    return {(each.context, *translations.forms(each.id)) for each in catalogue if each.id}


@pytest.fixture(scope="module")
def source():
    return keys(translations.extract())


def test_the_four_languages_are_found_and_name_themselves():
    assert [path.stem for path in CATALOGUES] == list(languages.codes()[1:])
    names = set(map(languages.name_of, languages.codes()))
    assert names >= {"English", "Deutsch", "Español", "Français"}


@each_catalogue
def test_a_catalogue_is_complete_sound_and_compiled(path, source):
    catalogue = translations.read(path)
    assert keys(catalogue) == source, HOW
    assert not translations.faults(catalogue)
    assert path.with_suffix(".mo").read_bytes() == translations.compiled(catalogue), HOW


@pytest.mark.parametrize(
    ("english", "translation"),
    [
        ("{name} wins", "{nmae} gewinnt"),
        ("{name} wins", "Sieg"),
        ("{name} wins", "{name gewinnt"),
        ("{name} wins", "{name:d} gewinnt"),
        ("{name} wins", ""),
        (("{count} star", "{count} stars"), ("ein Stern", "Sterne")),
        (("{count} star", "{count} stars"), ("{count} Stern", "")),
    ],
)
def test_a_translation_that_would_lose_or_break_a_placeholder_is_refused(english, translation):
    assert translations.fault_of(Message(english, translation))


def test_french_keeps_its_marks_on_the_line_of_their_word():
    for message in translations.read(languages.FOLDER / "fr.po"):
        for sentence in translations.forms(message.string):
            assert not any(f" {mark}" in sentence for mark in "!?:;»"), sentence


def test_a_language_is_added_by_its_file_alone(tmp_path, monkeypatch):
    shutil.copy(languages.FOLDER / "es.mo", tmp_path / "pt_BR.mo")
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    monkeypatch.setattr(languages, "codes", languages.codes.__wrapped__)
    assert languages.first_known(["xx", "pt-PT", "en"]) == "pt_BR"


@pytest.mark.parametrize(
    ("tag", "code"),
    [("DE", "de"), ("de-AT", "de"), ("fr_CA.UTF-8", "fr"), ("../de", None), ("", None)],
)
def test_a_tag_finds_its_language(tag, code):
    assert languages.matching(tag) == code


def test_fractions_and_plurals_follow_the_language():
    german, french = languages.load("de"), languages.load("fr")
    assert translated(tr("{count} point", "{count} points", count=2.5), german) == "2,5 Punkte"
    assert translated(tr("{count} point", "{count} points", count=0), french) == "0 point"
    assert (translated(number(0.5), german), str(number(0.5))) == ("0,5", "0.5")


def test_a_players_own_card_is_not_taken_for_a_word_of_the_menus():
    german = languages.load("de")
    assert translated(card_name("Back"), german) == "Back"
    assert translated(card_name("Sweet Nirvana"), german) == "Wolke sieben"


def test_decks_name_fruit_and_colours_in_any_language(tmp_path):
    deck = tmp_path / "deck.toml"
    deck.write_text(
        '[[card]]\nname = "A"\nfruit = "Erdbeere, PLATANO et myrtilles"\ncolour = "grün"\n'
        '[[card]]\nadd = "naranja"\ncolour = "Rot"\n',
        encoding="utf-8",
    )
    recipe, special = read_deck(deck).cards
    assert (recipe.fruit, recipe.colour) == (("strawberry", "banana", "blueberry"), "green")
    assert (special.fruit, special.colour) == ("orange", "red")
    deck.write_text('[kittens]\nrot = ["A"]\nazul = ["B"]\njaune = ["C"]\ngreen = ["D"]\n')
    assert list(read_kittens(deck).kittens["red"]) == ["A"]


def test_a_colour_in_another_language_is_no_fruit(tmp_path):
    deck = tmp_path / "deck.toml"
    deck.write_text('[[card]]\nname = "A"\nfruit = "rot, Mango"\n')
    with pytest.raises(BadInput, match='unknown fruit "rot"'):
        read_deck(deck)


@pytest.mark.parametrize(
    ("system", "stored", "asked", "shown"),
    [
        (["it", "de"], "", "", "Optionen"),
        (["it"], "", "", "Settings"),
        (["de"], "es", "", "Ajustes"),
        (["de"], "tlh", "", "Optionen"),
        (["de"], "es", "en", "Settings"),
    ],
)
def test_the_command_line_wins_over_the_setting_and_that_over_the_system(
    data_folder, monkeypatch, system, stored, asked, shown
):
    locales = [{"language": code, "country": None} for code in system]
    monkeypatch.setattr("game.stage.scene.get_pref_locales", lambda: locales)
    home = Home(data_folder)
    home.settings.language = stored
    home.save_settings()
    home.close()
    with Rig(data_folder, language=asked) as rig:
        rig.app.open(SettingsScene(rig.stage))
        assert shown in rig.words()
        assert rig.stage.settings.language == stored


def test_the_language_changes_at_once_from_the_title_and_is_stored(data_folder):
    with Rig(data_folder) as rig:
        rig.app.open(title_scene(rig.stage))
        pad = rig.plug()
        roster = rig.stage.lasting(Roster)
        roster.add_person(rig.stage.devices.pads[0], "")
        roster.add_person(rig.stage.devices.keyboards[0], "Zoë")
        choose(rig, pad, "Language")
        assert "English | Deutsch | Español | Français" in rig.words()
        choose(rig, pad, "Deutsch")
        rig.step(60)
        assert "Beenden" in rig.words()
        assert [guest.name for guest in roster.guests] == ["Fuchs", "Zoë"]
    with Rig(data_folder, language="") as rig:
        rig.app.open(SettingsScene(rig.stage))
        assert "Sprache" in rig.words()


def test_a_match_is_stored_alike_in_every_language_and_opens_in_any(tmp_path):
    stored = {}
    for code in ("en", "de"):
        with Rig(tmp_path / code, language=code) as rig:
            scene = rig.play("kittens", ["human", "easy", "easy"], pads=False)
            stored[code], shown = scene.match.setup.seats, scene.lineup.seats
            assert dressed(stored["en"]) == shown
            assert tuple(map(as_stored, shown)) == stored["en"]
    assert stored["de"] == stored["en"]
    assert [seat.name for seat in shown] == ["Fuchs", "Knirps", "Knirps 2"]


def test_the_command_line_stays_english(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("LANG", "de_DE.UTF-8")
    assert main(["--language", "de", "play", "chess"]) == 2
    assert "unknown game" in capsys.readouterr().err
    assert main(["--language", "tlh"]) == 2
    assert '"tlh" is not one of en, de, es, fr' in capsys.readouterr().err


@each_catalogue
def test_every_line_of_a_lesson_fits_the_narrowest_tip(rig, path):
    """The tours stop at a lesson's first line only."""
    lines = [
        each.string
        for each in translations.read(path)
        if any(file.endswith(("intro/coach.py", "first_meetings.py")) for file, _ in each.locations)
    ]
    assert lines
    assert not [line for line in lines if fit(line, *NARROWEST_TIP, BODY).cut]
