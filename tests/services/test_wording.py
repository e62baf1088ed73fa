"""A sentence that isn't marked for translation is in no catalog, so no catalog test can miss it."""

import ast
import re

import pytest

from game.consumers.language import language_of
from tests.support import ROOT

SENTENCE = re.compile(r"[A-Z%][^\n]* [^\n]*[.?!]|[A-Z][a-z]+( [a-z+\d]+)*")
TAKE_WORDS = {
    "Refused",
    "NotAllowed",
    "BadMessage",
    "Text",
    "Option",
    "Preset",
    "Limit",
    "__init__",
}


def unmarked(node):
    match node:
        case ast.Call(func=ast.Name(id="_")):
            return
        case ast.JoinedStr() | ast.BinOp(op=ast.Mod()):
            yield ast.unparse(node)
        case ast.Constant(value=str(text)) if SENTENCE.fullmatch(text):
            yield text
    for child in ast.iter_child_nodes(node):
        yield from unmarked(child)


def test_every_refusal_and_label_is_one_marked_literal():
    calls = [
        node
        for path in (ROOT / "game").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in TAKE_WORDS
    ]
    assert len(calls) > 100
    assert [text for call in calls for text in unmarked(call)] == []


LANGUAGES = {
    "English by default": ({}, "en"),
    "the browser's": ({b"accept-language": b"fr, zh-CN;q=0.9, en;q=0.5"}, "zh-hans"),
    "a choice comes first": ({b"accept-language": b"zh", b"cookie": b"django_language=en"}, "en"),
    "unless it is none": (
        {b"accept-language": b"zh", b"cookie": b"django_language=\xff"},
        "zh-hans",
    ),
}


@pytest.mark.parametrize(("headers", "language"), LANGUAGES.values(), ids=LANGUAGES)
def test_a_socket_has_the_language_of_its_pages(headers, language):
    assert language_of({"headers": headers.items()}) == language
