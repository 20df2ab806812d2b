import doctest
from gettext import NullTranslations

import pytest

from game.core import text
from game.core.text import joined, tr, translated


class Shouting(NullTranslations):
    def gettext(self, message):
        return message.replace("wins", "WINS")


@pytest.fixture
def shouting():
    before = text.catalogue()
    text.use_catalogue(Shouting())
    yield
    text.use_catalogue(before)


def test_the_examples_hold():
    failed, tried = doctest.testmod(text)
    assert (failed, bool(tried)) == (0, True)


@pytest.mark.parametrize(
    ("count", "shown"), [(0, "0 stars"), (1, "1 star"), (-1, "-1 star"), (1.5, "1.5 stars")]
)
def test_a_count_picks_the_plural(count, shown):
    assert translated(tr("{count} star", "{count} stars", count=count)) == shown


def test_a_sentence_is_translated_when_drawn_but_its_english_stays_for_logs(shouting):
    news = tr("{name} wins", name="Ed wins")
    assert (translated(news), str(news)) == ("Ed wins WINS", "Ed wins wins")


def test_braces_in_a_name_or_a_title_stay_text():
    assert translated(tr("{name} wins", name="{0.__class__}")) == "{0.__class__} wins"
    assert translated(tr("Deck {one")) == "Deck {one"


def test_thousands_of_items_can_be_joined():
    assert str(joined([tr("a")] * 5000, "")) == "a" * 5000
