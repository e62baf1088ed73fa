"""The settings that `doctor` runs under: as much of the site's as can be loaded."""

from unoproject.doctor.loading import site

globals().update(site().settings)
