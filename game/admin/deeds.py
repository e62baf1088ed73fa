"""An admin's actions on one row: a page that asks, and a POST that acts and is logged."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.views.decorators.http import require_http_methods

from game.engines.core import Refused
from game.services.errors import explain

from .columns import page_of
from .lists import ModelAdmin


def deed(
    owner: ModelAdmin, name: str, permission: str, view: Callable[[HttpRequest, Any], HttpResponse]
) -> URLPattern:
    """The route ID/`name`/, for those with `permission`. A refusal shows on the row's page."""

    @require_http_methods(["GET", "HEAD", "POST"])
    def guarded(request: HttpRequest, pk: int) -> HttpResponse:
        if not (request.user.has_perm(permission) and owner.has_view_permission(request)):
            raise PermissionDenied
        row = get_object_or_404(owner.get_queryset(request), pk=pk)
        try:
            return view(request, row)
        except Refused as refusal:
            owner.message_user(request, explain(refusal), messages.ERROR)
            return redirect(page_of(row))

    route = f"{owner.opts.app_label}_{owner.opts.model_name}_{name}"
    return path(f"<int:pk>/{name}/", owner.admin_site.admin_view(guarded), name=route)


def ask(
    owner: ModelAdmin,
    request: HttpRequest,
    row: Model,
    *,
    title: str,
    consequence: str,
    yes: str,
    form: forms.Form | None = None,
) -> HttpResponse:
    context: dict[str, Any] = {"title": title, "consequence": consequence, "yes": yes, "form": form}
    context |= {"opts": owner.opts, "original": row, "back": page_of(row)}
    site = owner.admin_site.each_context(request)
    return TemplateResponse(request, "admin/confirm.html", site | context)


def admin_id(request: HttpRequest) -> int:
    assert request.user.pk is not None, "The admin lets in only staff."
    return int(request.user.pk)
