"""A page's elements and forms, read without a browser."""

from html.parser import HTMLParser


class Markup(HTMLParser):
    """`elements` holds (tag, attributes), and `forms` each form's attributes and values.

    The header's switch is kept apart, as `language_form`.
    """

    def __init__(self, html):
        super().__init__()
        self.elements, self.forms = [], []
        self.language_form = None
        self._values, self._select = {}, None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.elements.append((tag, attrs))
        if tag == "form":
            self._values = {}
            if attrs.get("id") == "language-form":
                self.language_form = (attrs, self._values)
            else:
                self.forms.append((attrs, self._values))
        elif tag == "select":
            self._select = attrs["name"]
        elif tag == "option" and ("selected" in attrs or self._select not in self._values):
            self._values[self._select] = attrs["value"]
        elif tag == "input" and attrs.get("type") not in ("checkbox", "radio"):
            self._values[attrs.get("name")] = attrs.get("value", "")
        elif tag == "input" and "checked" in attrs:
            self._values[attrs["name"]] = attrs.get("value", "on")

    def handle_endtag(self, tag):
        if tag == "form":
            self._values = {}

    def values_of(self, attribute):
        return [attrs[attribute] for _tag, attrs in self.elements if attribute in attrs]

    def find(self, **wanted):
        return next(attrs for _tag, attrs in self.elements if wanted.items() <= attrs.items())
