"""Every string is marked for translation, and every marked string is translated."""

import re

import pytest
from django.template.base import Lexer, TokenType

from scripts import translations
from scripts.translations import ROOT, files_of, read_catalog, translations_of

CATALOGS = translations.catalog_files()
PLACEHOLDER_OR_TAG = re.compile(r"%\(\w+\)s|</?\w+")
CHINESE = re.compile("[\u4e00-\u9fff]")
SAME_IN_CHINESE = re.compile(r"%\(\w+\)s|UNO|Skip-Bo")
# Text between two tags, or in an attribute that is shown or read out.
SHOWN_TEXT = re.compile(
    r"""(?<![=\s])>([^<>]*)<[/a-z]|\b(?:aria-label|title|alt|placeholder)="([^"]*)\""""
)
NOT_BARE = re.compile(
    r"{% (?:blocktranslate|block \w+_(?:class|query)).*?{% endblock\w* %}", re.DOTALL
)
IN_ANY_LANGUAGE = {"English", "EN", "UTC"}
COMMAND = re.compile(r'<code lang="en">.*?</code>')

each_catalog = pytest.mark.parametrize("file", CATALOGS, ids=lambda file: file.stem)


def texts_of(message):
    return message.id if message.pluralizable else (message.id,)


def bare_words(markup):
    texts = (between or attribute for between, attribute in SHOWN_TEXT.findall(markup))
    # Code lies between the tags of two templates, and has brackets or quotes in it.
    prose = (text.strip() for text in texts if not re.search(r"[`{}]", text))
    return [one for one in prose if re.search("[A-Za-z]{2}", one) and one not in IN_ANY_LANGUAGE]


def untranslated_markup(template):
    """The template without its tags, variables, translated blocks and blocks of attributes."""
    tokens = Lexer(COMMAND.sub("", NOT_BARE.sub("", template))).tokenize()
    kept = "".join(token.contents for token in tokens if token.token_type == TokenType.TEXT)
    return f"<html>{kept}</html>"


def without_simple_expressions(script):
    return re.sub(r"\$\{[^`{}]*\}", "0", script)


def test_each_language_has_a_catalog_for_the_server_and_one_for_scripts():
    assert [file.stem for file in CATALOGS] == ["django", "djangojs"]


@each_catalog
def test_every_string_in_the_source_is_translated_and_none_is_left_over(file):
    def keys(catalog):
        return {(message.context, texts_of(message)) for message in catalog if message.id}

    catalog = read_catalog(file)
    assert keys(catalog) == keys(translations.template_of(file.stem)), "Run scripts.translations"
    assert [message.id for message in translations.untranslated(catalog)] == []


@each_catalog
def test_a_translation_is_chinese_and_keeps_its_placeholders_and_tags(file):
    for message in filter(lambda message: message.id, read_catalog(file)):
        english, (chinese,) = texts_of(message)[-1], translations_of(message)
        assert set(PLACEHOLDER_OR_TAG.findall(chinese)) == set(PLACEHOLDER_OR_TAG.findall(english))
        if re.search("[A-Za-z]", SAME_IN_CHINESE.sub("", english)):
            assert CHINESE.search(chinese), english


def test_no_template_has_words_outside_a_translation():
    found = {
        file.name: bare_words(untranslated_markup(file.read_text(encoding="utf-8")))
        for file in (ROOT / "templates").rglob("*.html")
    }
    assert {name: words for name, words in found.items() if words} == {}


def test_no_script_has_words_outside_a_translation():
    for file in files_of("djangojs"):
        script = file.read_text(encoding="utf-8")
        code = re.sub(r"/\*.*?\*/", "", script, flags=re.DOTALL)
        assert bare_words(without_simple_expressions(code)) == [], file.name
        if file.name != "i18n.js":
            assert not re.findall(r"""gettext\((?!\s*["']).*""", code), f"{file.name}: no literal"


@pytest.mark.parametrize(
    ("markup", "found"),
    [
        ("<p>Hello</p>", ["Hello"]),
        ('<img alt="A fox">', ["A fox"]),
        ("{% block heading %}Hello{% endblock %}", ["Hello"]),
        ('<p title="{% translate "Hi" %}">{{ name }} · 3</p>', []),
        ("<p>{% blocktranslate %}Hello <b>you</b>{% endblocktranslate %}</p>", []),
    ],
)
def test_the_search_for_bare_words(markup, found):
    assert bare_words(untranslated_markup(markup)) == found
