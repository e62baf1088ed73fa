import pytest

from game.services.errors import BadMessage
from game.services.names import bot_name, clean_chat, clean_name, distinct_name

CLEANED = {
    "spaces are tidied": ("  Mei \t Lin\n", "Mei Lin"),
    "Chinese is kept": ("小明", "小明"),
    "markup stays as typed": ("<b>Mei</b>", "<b>Mei</b>"),
    "NUL goes": ("M\0ei", "Mei"),
    "a lone surrogate goes": ("Mei\ud83d", "Mei"),
    "a direction override goes": ("\u202eMei", "Mei"),
    "accents are composed": ("Zoe\u0308", "Zoë"),
    "a joined emoji stays joined": ("👩\u200d🚀", "👩\u200d🚀"),
}


@pytest.mark.parametrize("clean", [clean_name, clean_chat])
@pytest.mark.parametrize(("typed", "kept"), CLEANED.values(), ids=CLEANED)
def test_typed_text_is_cleaned(clean, typed, kept):
    assert clean(typed) == kept


@pytest.mark.parametrize("clean", [clean_name, clean_chat])
@pytest.mark.parametrize(
    "typed", ["", " ", "\0", "\u200b", "\u3164", "\u0301", "x" * 501], ids=ascii
)
def test_text_that_shows_nothing_or_is_too_long_is_refused(clean, typed):
    with pytest.raises(BadMessage):
        clean(typed)


def test_a_name_in_use_gets_the_first_free_number():
    assert distinct_name("Mei", ["Bo"]) == "Mei"
    assert distinct_name("Mei", ["mei", "Mei 2"]) == "Mei 3"


def test_bots_never_run_out_of_names():
    names = []
    for _ in range(25):
        names.append(bot_name(names))
    assert len(set(names)) == 25
