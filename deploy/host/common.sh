# shellcheck shell=sh disable=SC2034
# Where things are on a server. Tests move the root and the ports.

ROOT=${GAME_NIGHT_ROOT:-}
IPV4=${GAME_NIGHT_IPV4:-0.0.0.0}
IPV6=${GAME_NIGHT_IPV6:-[::]}
HTTP_PORT=${GAME_NIGHT_HTTP_PORT:-80}
HTTPS_PORT=${GAME_NIGHT_HTTPS_PORT:-443}
LOCAL_PORT=${GAME_NIGHT_LOCAL_PORT:-8000}
# Releases take turns on these two.
BLUE_PORT=${GAME_NIGHT_BLUE_PORT:-8001}
GREEN_PORT=${GAME_NIGHT_GREEN_PORT:-8002}

SETTINGS=$ROOT/etc/game-night/settings.env
STATE=$ROOT/var/lib/game-night
BACKUPS=$STATE/backups
NGINX=$ROOT/etc/nginx/game-night

umask 022

fail() {
    echo "$*" >&2
    exit 1
}

# Held until the script ends, however it ends.
take_lock() {
    mkdir -p "$STATE"
    chmod 700 "$STATE"
    exec 9>"$STATE/lock"
    flock -n 9 || fail "Another deploy or bootstrap is running on this server."
}

# on_exit FUNCTION. A dropped ssh connection shows as SIGPIPE, at the next line of output.
on_exit() {
    # shellcheck disable=SC2064
    trap "trap '' HUP INT PIPE TERM; $1" EXIT
    trap 'exit 1' HUP INT PIPE TERM
}

setting() {
    sed -n "s/^$1=//p" "$SETTINGS" | tail -n 1
}
