"""How a player is shown to the others."""

from typing import cast

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from ..models import Player
from .names import NameForm


class ProfileForm(NameForm):
    avatar = forms.ChoiceField(
        label=_("Your avatar"),
        required=False,
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": _("Pick one of these avatars.")},
    )

    def __init__(self, player: Player, data: QueryDict | None) -> None:
        super().__init__(data, initial={"name": player.get_short_name(), "avatar": player.avatar})
        choices = [*player.avatar_choices(), ("", gettext("Surprise me"))]
        cast(forms.ChoiceField, self.fields["avatar"]).choices = choices

    def clean_avatar(self) -> str:
        """Blank is a choice too, so only a form that has the field may clear the pick."""
        pick: str = self.cleaned_data["avatar"] if "avatar" in self.data else self["avatar"].initial
        return pick
