#!/usr/bin/env python
"""The twin of the installed `unoproject` command."""

from unoproject.cli import main

if __name__ == "__main__":
    main()
