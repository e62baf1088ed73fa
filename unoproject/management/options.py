"""Options that several commands take."""

from argparse import ArgumentParser


def add_data_dir(parser: ArgumentParser) -> None:
    """Only for the help: `unoproject.cli` has acted on it before the settings load."""
    parser.add_argument("--data-dir", help="default: $DATA_DIR, else a folder in your home")
