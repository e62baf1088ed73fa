"""The faces that people wear. `static/css/avatars.css` draws each by its name."""

from collections.abc import Sequence

from game.engines.core import gettext_noop as _

AVATARS = {
    "fox": _("Fox"),
    "panda": _("Panda"),
    "cat": _("Cat"),
    "owl": _("Owl"),
    "rabbit": _("Rabbit"),
    "tiger": _("Tiger"),
    "frog": _("Frog"),
    "bear": _("Bear"),
    "penguin": _("Penguin"),
    "koala": _("Koala"),
    "pig": _("Pig"),
    "dragon": _("Dragon"),
}
BOT_AVATAR = "bot"
PHOTO_PREFIX = "photo-"


def is_photo(avatar: str) -> bool:
    """A person's own picture, which the site serves under this name."""
    return avatar.startswith(PHOTO_PREFIX)


def generated_avatar(player_id: int, worn: Sequence[str] = ()) -> str:
    """This player's usual one or, if that is worn, the next that the fewest wear."""
    names = list(AVATARS)
    usual = player_id % len(names)
    return min(names[usual:] + names[:usual], key=worn.count)
