from django.conf import settings
from django.contrib import admin
from django.urls import include, path

from lobby.forms.accounts import AdminLoginForm
from unoproject.health import healthz
from unoproject.metrics import metrics
from unoproject.outages import server_error
from unoproject.releases import catalog, current_release

admin.site.site_header = admin.site.site_title = settings.SITE_NAME
admin.site.login_form = AdminLoginForm

handler500 = server_error

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("metrics", metrics, name="metrics"),
    path("admin/", admin.site.urls),
    path("i18n/", include("django.conf.urls.i18n")),
    path("i18n/catalog.js", catalog, name="javascript-catalog"),
    path("release", current_release, name="release"),
    path("", include("lobby.urls")),
]
