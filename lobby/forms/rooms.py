"""Everything that a host decides about a room."""

from collections.abc import Callable

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.engines.arena import ARENA
from game.engines.core import Refused, Rules, Ruleset, suggested_rules
from game.engines.core.fields import whole_number
from game.limits import rates
from game.limits.asker import Asker
from game.models import Room
from game.services.rooms import PUBLIC_TURN_SECONDS, TURN_SECONDS, RoomSettings

from .. import rule_sets
from ..models import Player, SavedRules
from .fields import Switch
from .rule_sets import SetNameForm
from .rules import RulesForm

AUTO = "auto"


class RoomForm(forms.Form):
    """The table's settings and, in `rules`, the house rules: for a new room, or for `room`."""

    public = forms.ChoiceField(
        label=_("Who can join"),
        choices=[("no", _("Private")), ("yes", _("Public"))],
        required=False,
        widget=forms.RadioSelect,
        help_text=_("A private room needs its code or link. A public one is on the home page."),
    )
    watchers = Switch(
        label=_("Allow watchers"),
        help_text=_("They see the table, and hands only in teaching mode."),
    )
    teaching = Switch(
        label=_("Teaching mode"),
        help_text=_("Watchers see every hand, so they can't join that match. It is never rated."),
    )

    def __init__(
        self,
        game: Ruleset,
        data: QueryDict | None = None,
        room: Room | None = None,
        *,
        rules: Rules | None = None,
        owner: Player | None = None,
    ) -> None:
        """A new room's form starts from `rules`, or else from the game's first preset.

        The rule sets of `owner` are offered beside the presets.
        """
        super().__init__(
            data,
            initial={
                "public": "yes" if room and room.public else "no",
                "turn_seconds": room.turn_seconds if room else AUTO,
                "seats": room.capacity if room else game.max_seats,
                "watchers": room.watchers if room else True,
                "teaching": room.teaching if room else False,
            },
        )
        self.game = game
        if room:
            rules = room.rules
        start = suggested_rules(game) if rules is None else rules
        self.has_table = game is not ARENA
        if self.has_table:
            self.fields["turn_seconds"] = _timer_field(room)
            self.fields["seats"] = _seats_field(game)
            most = whole_number(self["seats"].value()) or self.initial["seats"]
        else:
            # An arena has no turns and no hands, and its seats are one of its rules.
            del self.fields["teaching"]
            self.fields["watchers"].help_text = _("They follow the match, and can ask to play.")
            most = None
        seated, saved = room.seats.count() if room else None, rule_sets.sets_of(owner, game)
        self.rules = RulesForm(game, start, data, most=most, seated=seated, saved=saved)
        self.naming = SetNameForm(data)
        self.just_saved: SavedRules | None = None

    def is_valid(self) -> bool:
        return all([super().is_valid(), self.rules.is_valid(), self.naming.is_valid()])

    def keep_rules(self, asker: Asker, get_owner: Callable[[], Player]) -> bool:
        """Save this valid form's rules if they were given a name. Say whether to go on to the room.

        Not if that was refused, or was all that the button asked for.
        """
        name, pressed = self.naming.cleaned_data["name"], self.naming.pressed
        if not name:
            return True
        try:
            asker.take(rates.RULE_SETS)
            saved = rule_sets.save(
                get_owner(), self.game, name, self.rules.rules(), replace=pressed == "replace"
            )
        except Refused as refusal:
            self.naming.refuse(refusal)
            return False
        if pressed:
            self._show(saved)
        return not pressed

    def _show(self, saved: SavedRules) -> None:
        self.just_saved, self.naming = saved, SetNameForm()
        self.rules = RulesForm(
            self.game,
            saved.rules,
            most=self.rules.most,
            seated=self.rules.seated,
            saved=rule_sets.sets_of(saved.owner, self.game),
            chosen=saved,
        )

    def settings(self) -> RoomSettings:
        """What this valid form asks for."""
        public = self.cleaned_data["public"] == "yes"
        watchers = self.cleaned_data["watchers"]
        if not self.has_table:
            return RoomSettings(self.game.slug, self.rules.rules(), public, watchers=watchers)
        timer = self.cleaned_data["turn_seconds"] or self.initial["turn_seconds"]
        if timer == AUTO:
            timer = PUBLIC_TURN_SECONDS if public else 0
        return RoomSettings(
            game=self.game.slug,
            rules=self.rules.rules(),
            public=public,
            turn_seconds=int(timer),
            seats=int(self.cleaned_data["seats"] or self.initial["seats"]),
            watchers=watchers,
            teaching=self.cleaned_data["teaching"],
        )


def _seats_field(game: Ruleset) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=_("Seats"),
        help_text=_("The most who can play. You can start with fewer."),
        choices=[(count, count) for count in range(game.min_seats, game.max_seats + 1)],
        required=False,
        widget=forms.Select({"data-seat-limit": True}),
    )


def _timer_field(room: Room | None) -> forms.ChoiceField:
    # A room made through the API may have a time that the form doesn't usually offer.
    times = sorted({*TURN_SECONDS, room.turn_seconds if room else 0})
    choices = [(str(seconds), describe_timer(seconds)) for seconds in times]
    hint = gettext("When time runs out, the room moves for that player.")
    if room is None:
        choices.insert(0, (AUTO, gettext("Auto")))
        hint = gettext("Auto is %(time)s in a public room, and off in a private one.") % {
            "time": describe_timer(PUBLIC_TURN_SECONDS)
        }
    return forms.ChoiceField(
        label=_("Turn timer"),
        help_text=hint,
        choices=choices,
        required=False,
        widget=forms.RadioSelect,
    )


def describe_timer(seconds: int) -> str:
    return gettext("%(seconds)s s") % {"seconds": seconds} if seconds else gettext("Off")
