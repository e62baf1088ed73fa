"""Bring the translation catalogs in step with the source, and list what is left to translate.

From the checkout: .venv/bin/python -m scripts.translations
"""

from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po
from django.utils.translation import templatize

from unoproject.phrases import Phrase, phrases_of

ROOT = Path(__file__).resolve().parent.parent
LOCALES = ROOT / "unoproject" / "locale"
SOURCES = {
    "django": [
        *(f"{package}/**/*.py" for package in ("unoproject", "lobby", "game")),
        "templates/**/*.html",
        "templates/**/*.txt",
    ],
    "djangojs": ["static/js/**/*.js"],
}
PYTHON_KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
}


def phrases_in(file: Path) -> Iterator[Phrase]:
    if file.suffix == ".py":
        for _line, text, _notes, context in extract_from_file("python", file, PYTHON_KEYWORDS):
            yield context, text
        return
    source = file.read_text(encoding="utf-8")
    yield from phrases_of(source if file.suffix == ".js" else templatize(source))


def files_of(domain: str) -> list[Path]:
    found = (file for pattern in SOURCES[domain] for file in sorted(ROOT.glob(pattern)))
    return [file for file in found if "migrations" not in file.parts]


def template_of(domain: str) -> Catalog:
    template = Catalog()
    for file in files_of(domain):
        for context, text in phrases_in(file):
            template.add(text, context=context, locations=[(file.relative_to(ROOT).as_posix(), 0)])
    return template


def catalog_files() -> list[Path]:
    return sorted(LOCALES.glob("*/LC_MESSAGES/*.po"))


def read_catalog(file: Path) -> Catalog:
    with file.open("rb") as po:
        return read_po(po)


def translations_of(message: Message) -> tuple[str, ...]:
    return tuple(message.string or [""]) if message.pluralizable else (str(message.string or ""),)


def untranslated(catalog: Catalog) -> list[Message]:
    return [one for one in catalog if one.id and (one.fuzzy or not all(translations_of(one)))]


def main() -> None:
    for file in catalog_files():
        catalog = read_catalog(file)
        catalog.update(template_of(file.stem), no_fuzzy_matching=True, update_creation_date=False)
        with file.open("wb") as po:
            write_po(po, catalog, width=100, ignore_obsolete=True, include_lineno=False)
        missing = untranslated(catalog)
        print(f"{file.relative_to(ROOT)}: {len(catalog)} strings, {len(missing)} to translate")
        for message in missing:
            print(f"  {message.id!r}")


if __name__ == "__main__":
    main()
