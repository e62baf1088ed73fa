"""Django's Postgres backend, made to give up on a hung database and to find a restarted one."""
