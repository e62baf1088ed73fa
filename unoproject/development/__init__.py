"""What `runserver` adds to the site. Only its own settings module leads here."""
