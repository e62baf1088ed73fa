"""Where the project's own files are, in a checkout and in an installed wheel."""

from importlib.util import find_spec
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"
# Django finds a wheel's as the app's own. Found twice, an admin page would extend itself.
TEMPLATE_DIRS = [] if _ROOT == _PACKAGE else [TEMPLATES]


def built(folder: str) -> list[Path]:
    """That folder of the package that hatch_build.py makes, or none before an install."""
    spec = find_spec("unoproject_assets")
    return [Path(spec.origin).parent / folder] if spec and spec.origin else []
