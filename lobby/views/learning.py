"""Learning a game: its rules, and a guided first hand. Neither needs a name or stores anything."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.engines.arena import ARENA
from game.engines.core import Option, Preset, Ruleset, Value
from game.runtime.rehearsal import rehearse
from game.services.errors import translate

from .. import arena_manual
from ..forms.names import VisitorForm
from ..forms.sharing import link_to
from ..rule_words import unusual_rules
from .guards import game_or_404, ruleset_or_404
from .table_page import game_facts


@require_safe
@never_cache
def how_to_play(request: HttpRequest, slug: str) -> HttpResponse:
    game = ruleset_or_404(slug)
    context = {
        "game": game,
        "name": gettext(game.name),
        "presets": [_describe_preset(game, preset) for preset in game.presets.values()],
        "options": [_describe_option(option) for option in game.options],
        "visitor": VisitorForm(request),
    }
    if game is ARENA:
        context |= arena_manual.figures()
    return render(request, f"{game.slug}/how_to_play.html", context)


@require_safe
@never_cache
def guide(request: HttpRequest, slug: str) -> HttpResponse:
    if slug == ARENA.slug:
        return redirect("how_to_play", slug)
    game = game_or_404(slug)
    context = {
        "game": game,
        "page": game_facts(game),
        "script": rehearse(game),
        "visitor": VisitorForm(request),
    }
    return render(request, "learn/guide.html", context)


def _describe_preset(game: Ruleset, preset: Preset) -> dict[str, Any]:
    return {
        "label": gettext(preset.label),
        "help": gettext(preset.help),
        "changes": unusual_rules(game, preset.rules),
        "address": link_to(game, preset.rules),
    }


def _describe_option(option: Option) -> dict[str, Any]:
    values: list[Value] = [True, False] if option.kind == "switch" else list(option.choices)
    others = [_words(option, value) for value in values if value != option.default]
    if option.kind == "number":
        others.append(f"{option.minimum}–{option.maximum}")
    return {
        "label": gettext(option.label),
        "help": gettext(option.help),
        "default": _words(option, option.default),
        "others": others,
    }


def _words(option: Option, value: Value) -> str:
    return translate(option.describe(value))
