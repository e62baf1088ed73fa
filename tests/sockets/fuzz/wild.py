"""Strategies for JSON text, written out directly since no encoder would produce half of it."""

import json

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

LARGEST_FRAME = 16_000
# The sockets' keepalive threads use `random`, and Hypothesis blames the strategy that is drawing.
IGNORE_OTHER_THREADS = pytest.mark.filterwarnings(
    "ignore:Do not use the `random` module", "ignore:Generating overly large repr"
)


def quickly(examples):
    """The same examples on every run. They change a real server, so none is run again to shrink."""
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.explicit, Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


AWKWARD_TEXTS = (
    *("", " ", "\0", "a\0b", "\ud800", "a\udfffb", "\u202eevil", "\uffff", "\n", "🃏" * 40),
    *("<script>alert(1)</script>", "%s %(name)s {0}", "' OR 1=1 --", "../..", "²", "٣", "İ"),
    *("x" * 65, "x" * 501, "9" * 4400),
)
AWKWARD_NUMBERS = (
    *(str(sign * 2**bits + step) for bits in (15, 31, 63, 64) for sign, step in ((1, 0), (-1, -1))),
    *("-1", "-0", "0.5", "1.0", "1e999", "NaN", "-Infinity", "9" * 30, "9" * 4400),
)

any_text = st.sampled_from(AWKWARD_TEXTS) | st.text(
    st.characters(exclude_categories=()), max_size=30
)
strings = any_text.map(json.dumps)
numbers = st.integers(0, 4).map(str) | st.sampled_from(AWKWARD_NUMBERS) | st.integers().map(str)
booleans = st.sampled_from(["true", "false"])
nests = st.builds(
    lambda ends, depth: ends[0] * depth + "0" + ends[1] * depth,
    st.sampled_from([("[", "]"), ('{"a":', "}")]),
    st.sampled_from([2, 100, 990, 2000]),
)


def as_object(members):
    return "{" + ",".join(f"{json.dumps(key)}:{value}" for key, value in members.items()) + "}"


values = st.recursive(
    strings | numbers | booleans | st.just("null") | nests,
    lambda inner: (
        st.lists(inner, max_size=3).map(lambda items: f"[{','.join(items)}]")
        | st.dictionaries(any_text, inner, max_size=3).map(as_object)
    ),
    max_leaves=4,
)


def one_of_these(words):
    return st.sampled_from([json.dumps(word) for word in words])


def mostly(usual, otherwise):
    """Three times in four, `usual`. Hypothesis's `|` would weigh by the number of branches."""
    return st.sampled_from([usual, usual, usual, otherwise]).flatmap(lambda chosen: chosen)


def rules(games):
    """House rules with real keys and wild values."""
    options = [option for game in games for option in game.options]
    keys = mostly(st.sampled_from([option.key for option in options]), any_text)
    return st.dictionaries(keys, values, max_size=2).map(as_object)


@st.composite
def broken(draw, texts):
    """JSON with a piece cut out, and perhaps something else in its place."""
    text = draw(texts)
    cut = draw(st.integers(0, len(text)))
    patch = draw(st.sampled_from(["", "\0", '"', "\\", "{", "]", ",", "\ufeff"]))
    return text[:cut] + patch + text[cut + draw(st.sampled_from([0, 1, len(text)])) :]
