"""People, as far as rooms know them."""

from typing import Any, Protocol


class Person(Protocol):
    """What a room needs to know of a user."""

    @property
    def pk(self) -> Any: ...

    @property
    def avatar(self) -> Any:
        """The name of the one that they picked, or blank."""

    def get_short_name(self) -> str: ...

    def pick_avatar(self, avatar: str) -> None: ...

    def avatar_choices(self) -> list[tuple[str, str]]: ...
