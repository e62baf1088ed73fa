"""The query strings that the API takes, as forms."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext

MOST_STEPS = 200
LARGEST_STEP = 10**9


class StepsQuery(forms.Form):
    view = forms.CharField(required=False)
    first = forms.IntegerField(min_value=0, max_value=LARGEST_STEP, required=False)
    count = forms.IntegerField(min_value=1, max_value=MOST_STEPS, required=False)

    def __init__(self, query: QueryDict, seats: int) -> None:
        super().__init__(query)
        self.views = ["watcher", "all", *map(str, range(seats))]

    def clean_view(self) -> str:
        view: str = self.cleaned_data["view"] or "watcher"
        if view not in self.views:
            message = gettext("Choose one of these views: %(views)s.")
            raise forms.ValidationError(message, params={"views": ", ".join(self.views)})
        return view
