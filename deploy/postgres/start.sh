#!/bin/sh
# Makes the database's password once, leaves a copy for the site, and starts Postgres.
set -eu

SITE_USER=1000
secrets=$(dirname "$POSTGRES_PASSWORD_FILE")

# keep FILE OWNER TEXT. libpq ignores a password file that anyone but its owner can read.
keep() {
    (umask 077 && printf '%s\n' "$3" >"$1.new")
    chown "$2" "$1.new"
    mv "$1.new" "$1"
}

if [ -s "$POSTGRES_PASSWORD_FILE" ]; then
    password=$(cat "$POSTGRES_PASSWORD_FILE")
else
    password=$(od -An -v -N24 -tx1 /dev/urandom | tr -d ' \n')
    keep "$POSTGRES_PASSWORD_FILE" postgres "$password"
fi
keep "$secrets/pgpass" "$SITE_USER" "*:*:*:$POSTGRES_USER:$password"

# The image sets a password only on a new database, and this one may be older than the secret.
if [ -s "$PGDATA/PG_VERSION" ]; then
    echo "ALTER ROLE $POSTGRES_USER PASSWORD '$password'" |
        gosu postgres postgres --single -c exit_on_error=on -c log_min_error_statement=panic \
            postgres >/dev/null
fi

exec docker-entrypoint.sh "$@"
