"""A set of rules in the reader's language: as a name, as a few terms, or one by one."""

from typing import NamedTuple

from django.utils.translation import gettext

from game.engines.arena import ARENA
from game.engines.core import Rules, Ruleset, Value, complete_rules, default_rules, preset_of
from game.services.errors import translate


class RuleInWords(NamedTuple):
    key: str
    label: str
    value: str
    help: str
    changed: bool


def with_defaults(game: Ruleset, rules: Rules) -> Rules:
    """Rules that were stored before an option existed were played by its default."""
    return default_rules(game.options) | dict(rules)


def changes_in(game: Ruleset, rules: Rules) -> dict[str, Value]:
    """The rules that are not the default, and make a difference."""
    rules = complete_rules(game.options, rules)
    return {
        option.key: rules[option.key]
        for option in game.options
        if option.applies(rules) and rules[option.key] != option.default
    }


def rules_in_words(game: Ruleset, rules: Rules, seats: int | None = None) -> list[RuleInWords]:
    """Only the options that `rules` has, with what each comes to for this many `seats`."""
    return [
        RuleInWords(
            option.key,
            gettext(option.label),
            translate(option.describe(rules[option.key], seats)),
            gettext(option.help),
            changed=rules[option.key] != option.default,
        )
        for option in game.options
        if option.key in rules
    ]


def unusual_rules(game: Ruleset, rules: Rules) -> list[str]:
    """Each rule that is not the default, in words. A switch that is on needs only its name."""
    changes = changes_in(game, rules)
    return [
        rule.label
        if changes[rule.key] is True
        else gettext("%(label)s: %(value)s") % rule._asdict()
        for rule in rules_in_words(game, changes)
    ]


def rules_label(game: Ruleset, rules: Rules) -> str:
    preset = preset_of(game, with_defaults(game, rules))
    return gettext(game.presets[preset].label) if preset else gettext("House rules")


def rule_terms(game: Ruleset, rules: Rules) -> list[str]:
    """The rules in a few words. An arena's are few enough to spell out."""
    if game is not ARENA:
        return [rules_label(game, rules)]
    score, seconds = rules["target_score"], rules["duration_seconds"]
    terms = [gettext("First to %(score)s") % {"score": score}] if score else []
    if seconds % 60:
        terms.append(gettext("%(seconds)s s") % {"seconds": seconds})
    elif seconds:
        terms.append(gettext("%(minutes)s min") % {"minutes": seconds // 60})
    if (fewest := rules["min_players"]) > 1:
        terms.append(gettext("Starts with %(fewest)s") % {"fewest": fewest})
    return terms
