"""House rules that a host has saved under a name."""

import secrets
from contextlib import suppress

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from game.engines.catalog import CATALOG
from game.engines.core import Refused, Ruleset, Value, default_rules

from .players import Player

NAME_LENGTH = 40


def new_link_key() -> str:
    return secrets.token_urlsafe(16)


class SavedRules(models.Model):
    """It holds the value of every option, so a changed default can't alter it."""

    owner = models.ForeignKey(
        Player, models.CASCADE, related_name="rule_sets", verbose_name=_("player")
    )
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    game = models.CharField(_("game"), max_length=20)
    rules = models.JSONField(_("rules"), default=dict)
    key = models.CharField(max_length=22, unique=True, default=new_link_key, editable=False)
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        ordering = ("id",)
        verbose_name = _("rule set")
        verbose_name_plural = _("rule sets")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("rule_set", args=[self.key])

    @property
    def ruleset(self) -> Ruleset:
        return CATALOG[self.game]

    def rules_for(self, game: Ruleset) -> dict[str, Value]:
        """A value for each of today's options: the saved one, if `game` still offers it."""
        rules = default_rules(game.options)
        for option in game.options:
            with suppress(KeyError, Refused):
                rules[option.key] = option.clean(self.rules[option.key])
        return rules
