"""The pages that ban and unban a player."""

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import URLPattern
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.admin.columns import page_of
from game.admin.deeds import ask, deed
from game.admin.lists import ModelAdmin
from game.admin.reports import QUEUE
from game.admin.search import read_id
from game.models import ChatReport
from game.services import chat
from game.services.names import clean_chat

from .. import bans
from ..forms.fields import refusal_as_form_error
from ..models import Player

PERMISSION = "lobby.ban_player"


class BanForm(forms.Form):
    reason = forms.CharField(
        label=_("Reason"),
        help_text=_("The player is shown this."),
        max_length=300,
        widget=forms.TextInput({"autofocus": True}),
    )
    remove_line = forms.BooleanField(
        label=_("Remove the reported line too"), required=False, initial=True
    )

    def __init__(self, data: QueryDict | None, *, offers_removal: bool) -> None:
        super().__init__(data)
        if not offers_removal:
            del self.fields["remove_line"]

    def clean_reason(self) -> str:
        with refusal_as_form_error():
            return clean_chat(self.cleaned_data["reason"])[:300]


def acting(request: HttpRequest) -> Player:
    assert isinstance(request.user, Player), "The admin lets in only staff."
    return request.user


class Banning(ModelAdmin):
    def get_urls(self) -> list[URLPattern]:
        return [
            deed(self, "ban", PERMISSION, self.ban),
            deed(self, "unban", PERMISSION, self.unban),
            *super().get_urls(),
        ]

    def ban(self, request: HttpRequest, player: Player) -> HttpResponse:
        admin, report = acting(request), _report_in_hand(request, player)
        if refusal := bans.why_not_ban(player, admin):
            raise refusal
        line = report.line if report and admin.has_perm("game.delete_chatline") else None
        form = BanForm(
            request.POST if request.method == "POST" else None, offers_removal=bool(line)
        )
        if not form.is_valid():
            return ask(
                self,
                request,
                player,
                title=gettext("Ban %(name)s?") % {"name": player},
                consequence=gettext(
                    "They lose their seats and are signed out everywhere. They can't log in or "
                    "use their tokens until they are unbanned."
                ),
                yes=gettext("Ban"),
                form=form,
            )
        bans.ban(player, form.cleaned_data["reason"], admin)
        self.log_change(request, player, f"Banned: {form.cleaned_data['reason']}")
        self.message_user(request, gettext("%(name)s is banned.") % {"name": player})
        if report is None:
            return redirect(page_of(player))
        chat.settle(report, ChatReport.Status.BANNED, admin.pk)
        self.log_change(request, report, "Banned the author.")
        if line and form.cleaned_data["remove_line"]:
            chat.strike(line, admin.pk)
            self.log_change(request, report, "Removed the line.")
        return redirect(QUEUE)

    def unban(self, request: HttpRequest, player: Player) -> HttpResponse:
        if request.method != "POST":
            return ask(
                self,
                request,
                player,
                title=gettext("Unban %(name)s?") % {"name": player},
                consequence=gettext("They can log in and play again, and their tokens work again."),
                yes=gettext("Unban"),
            )
        bans.unban(player, acting(request))
        self.log_change(request, player, "Unbanned.")
        self.message_user(request, gettext("%(name)s can play again.") % {"name": player})
        return redirect(page_of(player))


def _report_in_hand(request: HttpRequest, player: Player) -> ChatReport | None:
    """The report about this player from whose page the admin came."""
    if not request.user.has_perm("game.change_chatreport"):
        return None
    report_id = read_id(request.GET.get("report", "")) or 0
    return ChatReport.objects.filter(pk=report_id, author=player).first()
