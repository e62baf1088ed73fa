"""Words for players, kept untranslated until the reader's language is known."""

from collections.abc import Callable


def gettext_noop(message: str) -> str:
    """Mark `message` for translation."""
    return message


class Text:
    """A translatable sentence and the values for its `%(name)s` gaps."""

    __slots__ = ("template", "values")

    def __init__(self, template: str, **values: "str | int | Text") -> None:
        self.template = template
        self.values = values

    def render(self, translate: Callable[[str], str] = str) -> str:
        template = translate(self.template)
        if not self.values:
            return template
        return template % {
            name: value.render(translate) if isinstance(value, Text) else value
            for name, value in self.values.items()
        }

    def __str__(self) -> str:
        return self.render()


class Refused(Exception):
    """A request that was turned down, and why. Nothing has changed."""

    code = "illegal_move"

    def __init__(self, template: str, **values: str | int | Text) -> None:
        self.text = Text(template, **values)
        super().__init__(self.text)
