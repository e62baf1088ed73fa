"""Django settings. docs/settings.md describes the environment variables that they read."""

from csp.constants import NONCE, NONE, SELF

from lobby.account_settings import *  # noqa: F403
from unoproject import environment, hosts, languages, logins, paths, storage
from unoproject.logs import config as log_config

# The site

PORT = environment.whole_number("PORT", 8000, least=0, most=65535)
PUBLIC_URL = environment.origin("PUBLIC_URL")
SITE_NAME = environment.text("SITE_NAME", "Game Night")
RECONNECT_GRACE_SECONDS = environment.seconds("RECONNECT_GRACE_SECONDS", 60, most=86_400)
RATE_LIMITS = environment.switch("RATE_LIMITS", default=True)
RATE_LIMIT_CAPACITY = environment.whole_number("RATE_LIMIT_CAPACITY", 60, least=1, most=1_000_000)
TRUSTED_PROXIES = environment.networks("TRUSTED_PROXIES")
METRICS_TOKEN = environment.text("METRICS_TOKEN")
TICK_MS = environment.whole_number("TICK_MS", 50, least=20, most=100)
DISABLE_SHADOWS = environment.switch("DISABLE_SHADOWS", default=False)
ARENA_ORIGINS = environment.origins("ARENA_ORIGINS")
GITHUB = logins.github_app()
MAIL = logins.mail_server(PUBLIC_URL)

DEBUG = False
ROOT_URLCONF = "unoproject.urls"
ASGI_APPLICATION = "unoproject.asgi.application"

INSTALLED_APPS = [
    "unoproject",
    "lobby",
    "game",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",  # Even without GitHub, so that the tables never depend on it.
    "django_htmx",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "lobby.origins.ListedOrigins",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "lobby.limits.RateLimitMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": paths.TEMPLATE_DIRS,
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

# Storage

DATA_DIR = storage.data_folder()
CACHE_DIR = storage.cache_folder()
SECRET_KEY = environment.text("SECRET_KEY") or storage.secret_key(DATA_DIR)
DATABASES = {"default": storage.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = environment.redis_url("REDIS_URL")
_REDIS_LAYER = {
    "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
    "CONFIG": {
        # redis-py's pool raises when it is full, instead of waiting.
        "hosts": [{"address": REDIS_URL, "socket_connect_timeout": 3, "max_connections": 1000}],
    },
}
# One process writes to its sockets directly and needs no layer.
CHANNEL_LAYERS = {"default": _REDIS_LAYER} if REDIS_URL else {}

STATIC_URL = "/static/"
STATIC_ROOT = CACHE_DIR / "collected-static"  # Emptied when a source changes.
STATICFILES_DIRS = [paths.STATIC, *paths.built("static")]
SERVESTATIC_ALLOW_ALL_ORIGINS = False
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "unoproject.slimming.SlimStorage"},
}

# Security

ALLOWED_HOSTS = hosts.allowed_hosts(PUBLIC_URL)
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []

# Over plain http on a LAN, browsers discard Secure cookies and complain about the opener policy.
HTTPS = PUBLIC_URL.startswith("https:")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = HTTPS
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None

# unoproject.https says which requests came over https.
SECURE_SSL_REDIRECT = HTTPS
SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://") if HTTPS else None
# A redirect would fail a health check or lose a program's POST, and neither uses a cookie.
SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^metrics$", r"^api/"]
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if HTTPS else 0
# HSTS for every subdomain, and browsers' preload list, would bind sites that aren't ours.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "script-src": [SELF, NONCE],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        # It also holds for the redirect that follows a form.
        "form-action": [SELF, *([GITHUB.url] if GITHUB else [])],
        "frame-ancestors": [NONE],
    },
}

# Accounts are set up in lobby.account_settings.

# What one connection may cost. Rates are in game.limits.rates.

DAPHNE_WEBSOCKET_MAX_MESSAGE_SIZE = DAPHNE_WEBSOCKET_MAX_FRAME_SIZE = 16 * 1024
DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024
MAX_UNSENT_BYTES = 512 * 1024
MAX_QUEUED_FRAMES = 64
REQUEST_SECONDS = 15
RESPONSE_SECONDS = 60
PING_SECONDS = 20
PONG_SECONDS = 30

# Languages

LANGUAGE_CODE = languages.DEFAULT
LANGUAGES = languages.LANGUAGES
LOCALE_PATHS = paths.built("locale")
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
TIME_ZONE = "UTC"

# Logs

LOGGING = log_config.from_environment()
