"""How people log in. The project's settings import every name here."""

AUTH_USER_MODEL = "lobby.Player"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "lobby.passwords.LongEnough"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
LOGOUT_REDIRECT_URL = "home"

# The cookie is a guest's only key, so it lasts.
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
ACCOUNT_SESSION_REMEMBER = True

# An account is a username and a password. Where there is mail, lobby.mail adds an address.
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "password2*"]
ACCOUNT_EMAIL_VERIFICATION = "none"
PASSWORD_RESET_TIMEOUT = 60 * 60

# Logins and sign-ups are limited with everything else, in game.limits.
ACCOUNT_RATE_LIMITS = False

# A guest is logged in too, and must still reach the login page.
ACCOUNT_AUTHENTICATED_LOGIN_REDIRECTS = False
ACCOUNT_ADAPTER = "lobby.accounts.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "lobby.forms.accounts.LoginForm",
    "signup": "lobby.forms.accounts.SignupForm",
    "change_password": "lobby.forms.accounts.ChangePasswordForm",
    "set_password": "lobby.forms.accounts.SetPasswordForm",
}

SOCIALACCOUNT_ADAPTER = "lobby.github.provider.SocialAdapter"
SOCIALACCOUNT_QUERY_EMAIL = False
