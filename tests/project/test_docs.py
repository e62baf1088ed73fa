"""What the manual points at exists: pages, headings, files, variables, commands and flags."""

import os
import re
import runpy
import shlex
import sys
from collections import Counter, defaultdict
from functools import cache
from itertools import pairwise, takewhile
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import unquote, urlsplit

from django.core.management import CommandError, get_commands, load_command_class
from markdown_it import MarkdownIt

from game.engines.catalog import GAMES
from tests.support import ROOT
from unoproject import environment

DOCS = ROOT / "docs"
READMES = sorted(ROOT.glob("README*.md"))
PAGES = [*READMES, *sorted(DOCS.rglob("*.md")), *sorted((ROOT / "deploy").rglob("*.md"))]
FOLDERS = (
    *("unoproject", "lobby", "game", "templates", "static"),
    *("tests", "benchmarks", "scripts", "deploy", "docs", ".ci"),
)
SETTINGS = (
    "unoproject.settings",
    "unoproject.development.settings",
    "unoproject.export.settings",
)
SHELLS = ("sh", "console")
INVOCATION = re.compile(
    r"(?:(?<![\w./-])(?:\S*/bin/)?unoproject|manage\.py) (?=[a-z][\w-]*(?:\s|$))|scripts/(?=serve)"
)


@cache
def blocks_of(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def spans_of(page):
    return [span for block in blocks_of(page) for span in block.children or ()]


def code_in(page):
    return [span.content for span in spans_of(page) if span.type == "code_inline"]


def shell_lines_in(page):
    scripts = [it.content for it in blocks_of(page) if it.type == "fence" and it.info in SHELLS]
    return "".join(scripts).replace("\\\n", " ").splitlines()


def links_in(page):
    """Each link or picture that stays in the project: as written, its file, and its anchor."""
    addresses = []
    for token in (*blocks_of(page), *spans_of(page)):
        addresses += [token.attrs[name] for name in ("href", "src") if name in token.attrs]
        if token.type.startswith("html"):
            addresses += re.findall(r'(?:href|src)="([^"]+)"', token.content)
    for address in addresses:
        if not (url := urlsplit(address)).scheme:
            file = (page.parent / unquote(url.path)).resolve() if url.path else page
            yield address, file, unquote(url.fragment)


def anchors_of(page):
    """As GitHub makes them from headings."""
    slugs = Counter()
    for opening, heading in pairwise(blocks_of(page)):
        if opening.type == "heading_open":
            words = "".join(span.content for span in heading.children).lower()
            slugs[re.sub(r"[^\w -]", "", words).replace(" ", "-")] += 1
    return {f"{slug}-{n}" if n else slug for slug, count in slugs.items() for n in range(count)}


@cache
def project_paths():
    paths = [path.name for path in ROOT.iterdir()]
    for top in FOLDERS:
        for folder, folders, files in os.walk(ROOT / top):
            folders[:] = set(folders) - {"node_modules", "__pycache__"}
            paths += [Path(folder, name).relative_to(ROOT).as_posix() for name in folders + files]
    return "\n".join(f"/{path}" for path in paths)


def is_in_project(name):
    """Whether some path ends in `name`. SLUG stands for a card game, and * for any name."""
    pattern = re.escape(name.rstrip("/")).replace("SLUG", f"(?:{'|'.join(GAMES)})")
    return re.search(f"/{pattern}$".replace(r"\*", r"[^/\n]*"), project_paths(), re.MULTILINE)


def names_a_source(word):
    """Files that a user makes, such as `match.json` and `site/`, don't count."""
    if not re.fullmatch(r"[\w.][\w.*/-]*", word) or word.startswith((".venv", "./", "../")):
        return False
    if "/" not in word:
        return Path(word).suffix in (".py", ".sh")
    return word.split("/")[0] in FOLDERS or word.endswith((".py", ".sh", ".js", ".css", ".html"))


def words_of(command):
    """Up to the first comment, pipe or redirection."""
    lexer = shlex.shlex(re.sub(r"\s\d>", " >", command), posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    return list(takewhile(lambda word: not word.startswith(tuple(lexer.punctuation_chars)), lexer))


def invocations_in(lines):
    """The words after `unoproject`, or after what stands for it in a checkout."""
    for line in lines:
        for found in INVOCATION.finditer(line):
            # A command that is itself in quotes ends with them.
            before, command = line[: found.start()], line[found.end() :]
            quote = next((mark for mark in "'\"" if before.count(mark) % 2), "\n")
            yield words_of(command.partition(quote)[0])


@cache
def parser_of(name):
    if name not in get_commands():
        raise CommandError("There is no such command.")
    return load_command_class(get_commands()[name], name).create_parser("unoproject", name)


def flags_among(words):
    return {word.partition("=")[0] for word in words if re.match(r"--[a-z]", word)}


def check_whole(name, arguments):
    if "--help" not in arguments and name != "help":
        parser_of(name).parse_args(arguments)


def check_flags(name, arguments):
    known = re.findall(r"--[\w-]+", parser_of(name).format_help())
    if unknown := flags_among(arguments) - set(known):
        raise CommandError(f"It has no {', '.join(unknown)}.")


def complaints(check, commands):
    for name, *arguments in commands:
        try:
            check(name, arguments)
        except CommandError as problem:
            yield f"{shlex.join([name, *arguments])}: {problem}"


def faults_on_pages(faults_of):
    return "\n".join(
        f"{page.relative_to(ROOT)}: {fault}" for page in PAGES for fault in faults_of(page)
    )


def test_every_link_leads_to_a_file_and_a_heading():
    def broken(page):
        for address, file, anchor in links_in(page):
            if not file.exists() or (anchor and anchor not in anchors_of(file)):
                yield address

    assert faults_on_pages(broken) == ""


def test_the_readme_lists_every_page():
    listed = {file for _, file, _ in links_in(ROOT / "README.md")}
    assert [page.name for page in PAGES if page not in {*listed, ROOT / "README.md"}] == []


def test_every_source_file_that_a_page_names_exists():
    def missing(page):
        words = " ".join(code_in(page) + shell_lines_in(page)).split()
        return {word for word in words if names_a_source(word) and not is_in_project(word)}

    assert faults_on_pages(missing) == ""


def test_every_page_that_a_source_file_names_exists():
    sources = [
        ROOT / path[1:]
        for path in project_paths().splitlines()
        if path.endswith((".py", ".js", ".sh", ".yml", ".conf", ".html"))
    ]
    named = {
        (name, source.name)
        for source in sources
        for name in re.findall(r"\bdocs/([a-z-]+\.md)", source.read_text(encoding="utf-8"))
    }
    assert named
    assert {(name, source) for name, source in named if not (DOCS / name).exists()} == set()


def test_the_settings_page_lists_exactly_the_variables_that_are_read(monkeypatch, tmp_path):
    asked = defaultdict(str, DATA_DIR=str(tmp_path))
    recorder = SimpleNamespace(get=lambda name, _default: asked[name])
    monkeypatch.setattr(environment, "os", SimpleNamespace(environ=recorder))
    for module in SETTINGS:
        # runpy warns when it runs a module that is already imported.
        with monkeypatch.context() as patch:
            patch.delitem(sys.modules, module, raising=False)
            runpy.run_module(module)

    page = (DOCS / "settings.md").read_text(encoding="utf-8")
    first_cells = " ".join(re.findall(r"^\|([^|]*)", page, re.MULTILINE))
    assert set(re.findall(r"`([A-Z][A-Z_]+)`", first_cells)) == set(asked)


def test_every_command_in_a_shell_block_is_accepted_as_written():
    def commands(page):
        return list(invocations_in(shell_lines_in(page)))

    assert ["serve"] in commands(ROOT / "README.md")
    assert faults_on_pages(lambda page: complaints(check_whole, commands(page))) == ""


def test_every_command_in_a_sentence_has_the_flags_that_it_is_given():
    def commands(page):
        short = [words_of(code) for code in code_in(page) if re.match(r"[\w-]+ --[a-z]", code)]
        return [*invocations_in(code_in(page)), *(it for it in short if it[0] in get_commands())]

    assert ["simulate", "--rule"] in commands(DOCS / "uno.md")
    assert faults_on_pages(lambda page: complaints(check_flags, commands(page))) == ""


def test_every_benchmark_and_script_exists_with_the_flags_that_it_is_given():
    def faults(page):
        for line in code_in(page) + shell_lines_in(page):
            if found := re.search(r"python -m ((?:benchmarks|scripts)\..*)", line):
                module, *arguments = words_of(found[1])
                path = ROOT / module.replace(".", "/")
                file = path / "__main__.py" if path.is_dir() else path.with_suffix(".py")
                source = file.read_text(encoding="utf-8") if file.exists() else None
                if not source or any(f'"{flag}"' not in source for flag in flags_among(arguments)):
                    yield line

    assert faults_on_pages(faults) == ""
