"""The languages of the site, and of the static client."""

DEFAULT = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "简体中文")]
