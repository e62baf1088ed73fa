"""All that `export-arena` runs on. It needs no database and no data folder."""

from unoproject import environment, languages, paths

SITE_NAME = environment.text("SITE_NAME", "Game Night")
DISABLE_SHADOWS = environment.switch("DISABLE_SHADOWS", default=False)

INSTALLED_APPS = ["unoproject", "django.contrib.staticfiles"]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [paths.TEMPLATES],
        "OPTIONS": {"libraries": {"branding": "lobby.templatetags.branding"}},
    },
]

STATIC_URL = "/static/"  # Django wants one, though the storage has its own addresses.
STATICFILES_DIRS = [paths.STATIC, *paths.built("static")]
STORAGES = {"staticfiles": {"BACKEND": "unoproject.export.assets.RelativeStorage"}}

LANGUAGE_CODE = languages.DEFAULT
LANGUAGES = languages.LANGUAGES
LOCALE_PATHS = paths.built("locale")
