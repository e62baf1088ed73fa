"""The only code that writes rooms and matches. Each function is synchronous and atomic."""
