from django.conf import settings
from django.contrib import admin
from django.urls import include, path
from django.views.i18n import JavaScriptCatalog

from lobby.forms.accounts import AdminLoginForm
from unoproject.health import healthz
from unoproject.outages import server_error

admin.site.site_header = admin.site.site_title = settings.SITE_NAME
admin.site.login_form = AdminLoginForm

handler500 = server_error

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("admin/", admin.site.urls),
    path("i18n/", include("django.conf.urls.i18n")),
    # Naming one package keeps the admin's strings out of every player's download.
    path(
        "i18n/catalog.js",
        JavaScriptCatalog.as_view(packages=["unoproject"]),
        name="javascript-catalog",
    ),
    path("", include("lobby.urls")),
]
