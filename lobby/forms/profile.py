"""How a player is shown to the others."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from ..models import avatar_choices
from .names import NameForm


def _choices() -> list[tuple[str, str]]:
    return [*avatar_choices(), ("", gettext("Surprise me"))]


class ProfileForm(NameForm):
    avatar = forms.ChoiceField(
        label=_("Your avatar"),
        choices=_choices,
        required=False,
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": _("Pick one of these avatars.")},
    )

    def clean_avatar(self) -> str:
        """Blank is a choice too, so only a form that has the field may clear the pick."""
        pick: str = self.cleaned_data["avatar"] if "avatar" in self.data else self["avatar"].initial
        return pick
