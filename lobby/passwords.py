from django.contrib.auth.password_validation import MinimumLengthValidator
from django.utils.translation import gettext


class LongEnough(MinimumLengthValidator):
    """Django 5.2 has no Chinese for its own message."""

    def get_error_message(self) -> str:
        message = gettext("This password is too short. Use at least %(fewest)s characters.")
        return message % {"fewest": self.min_length}
