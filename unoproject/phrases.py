"""Finding the translatable strings in a script, or in a template as Django rewrites it."""

import ast
import re
from collections.abc import Iterator

STRING = r"""u?(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
# Babel's own reader of JavaScript misses the calls in nested template literals.
CALL = re.compile(rf"\b(_|n?p?gettext)\(\s*({STRING}(?:\s*,\s*{STRING})*)")

Phrase = tuple[str | None, str | tuple[str, ...]]
"""Its context, and its text or its singular and plural."""


def phrases_of(source: str) -> Iterator[Phrase]:
    for function, literals in CALL.findall(source):
        texts = ast.literal_eval(f"[{literals}]")
        context = texts.pop(0) if "p" in function else None
        yield context, tuple(texts) if function.startswith("n") else texts[0]


def catalog_key(phrase: Phrase) -> str:
    """What a compiled catalog files it under."""
    context, text = phrase
    singular = text if isinstance(text, str) else text[0]
    return f"{context}\x04{singular}" if context else singular
