"""The `unoproject` command, which runs any Django management command."""

import argparse
import os
import sys
from contextlib import suppress

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, load_command_class

from unoproject.server import signals

# These need only the engines. They run without the site's settings, so without a database or a
# data folder, and whatever the environment holds. Each is listed with the app that has it.
ENGINE_COMMANDS = {"loadtest": "unoproject", "replay": "game", "simulate": "game"}
OWN_SETTINGS = {
    "doctor": "unoproject.doctor.settings",
    "export-arena": "unoproject.export.settings",
    "runserver": "unoproject.development.settings",
}
WITH_DATA_DIR = {"backup", "createsuperuser", "doctor", "restore", "serve"}


def main() -> None:
    command = sys.argv[1] if len(sys.argv) > 1 else "help"
    if command == "serve":
        signals.treat_sigterm_as_ctrl_c()
        with suppress(KeyboardInterrupt):
            _run(command)
    else:
        _run(command)


def _run(command: str) -> None:
    if command in ENGINE_COMMANDS:
        settings.configure()
        django.setup()
        load_command_class(ENGINE_COMMANDS[command], command).run_from_argv(sys.argv)
        return

    if command in OWN_SETTINGS:
        os.environ["DJANGO_SETTINGS_MODULE"] = OWN_SETTINGS[command]
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "unoproject.settings")
    if command in WITH_DATA_DIR:
        _export_data_dir(sys.argv[2:])
    try:
        settings.INSTALLED_APPS  # noqa: B018 (reading any setting loads them all)
    except ImproperlyConfigured as problem:
        sys.exit(str(problem))
    execute_from_command_line()


def _export_data_dir(arguments: list[str]) -> None:
    """Settings load before a command sees its options, so `--data-dir` goes ahead as DATA_DIR."""
    parser = argparse.ArgumentParser(add_help=False, exit_on_error=False)
    parser.add_argument("--data-dir")
    with suppress(argparse.ArgumentError):  # The command's own parser reports it.
        if folder := parser.parse_known_args(arguments)[0].data_dir:
            os.environ["DATA_DIR"] = folder
