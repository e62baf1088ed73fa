"""The name under which a form's rules are saved."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.engines.core import Refused
from game.services.errors import explain
from game.services.names import one_plain_line

from ..models.rule_sets import NAME_LENGTH
from ..rule_sets import NameTaken


class SetNameForm(forms.Form):
    """Beside other fields the name is optional, unless one of its own buttons was pressed."""

    prefix = "set"
    name = forms.CharField(
        label=_("Name of the rule set"),
        max_length=NAME_LENGTH,
        required=False,
        widget=forms.TextInput({"autocomplete": "off", "placeholder": _("Friday night")}),
    )

    def __init__(self, data: QueryDict | None = None, name: str = "") -> None:
        super().__init__(data, initial={"name": name})
        self.pressed = self.data.get("set-save", "")
        self.offers_to_replace = False

    def clean_name(self) -> str:
        name = one_plain_line(self.cleaned_data["name"])
        if not name and (self.pressed or self.initial["name"]):
            raise forms.ValidationError(gettext("Type a name for these rules."))
        if len(name) > NAME_LENGTH:  # Normalizing can lengthen it.
            message = gettext("A name can have up to %(most)s characters.")
            raise forms.ValidationError(message, params={"most": NAME_LENGTH})
        return name

    def refuse(self, refusal: Refused) -> None:
        self.offers_to_replace = isinstance(refusal, NameTaken)
        self.add_error("name", explain(refusal))
