"""Where a page of a long list starts."""

from typing import Any

from django import forms

from .fields import game_choices

LARGEST_ID = 2**63 - 1
LARGEST_RATING = 2**31 - 1


class PagingForm(forms.Form):
    def given(self, name: str) -> Any:
        """None if it makes no sense, so that a mangled link still shows the first page."""
        self.is_valid()
        return self.cleaned_data.get(name)


class HistoryForm(PagingForm):
    game = forms.ChoiceField(choices=game_choices, required=False)
    before = forms.IntegerField(min_value=1, max_value=LARGEST_ID, required=False)


class LeaderboardForm(PagingForm):
    rating = forms.IntegerField(min_value=-LARGEST_RATING, max_value=LARGEST_RATING, required=False)
    player = forms.IntegerField(min_value=1, max_value=LARGEST_ID, required=False)
