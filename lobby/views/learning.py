"""Learning a game: its rules, and a guided first hand."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from .home import game_or_404


def how_to_play(request: HttpRequest, slug: str) -> HttpResponse:
    return redirect("new_room", game_or_404(slug).slug)


def guide(request: HttpRequest, slug: str) -> HttpResponse:
    return redirect("how_to_play", slug)
