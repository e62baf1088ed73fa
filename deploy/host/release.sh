#!/bin/sh
# The server's half of deploy.sh: release.sh COMMIT backup|no-backup
# The new release starts beside the old one, and gets no visitor until it has proved healthy.
set -eu
here=$(dirname "$0")
# shellcheck source=deploy/host/common.sh
. "$here/common.sh"
# shellcheck source=deploy/host/nginx.sh
. "$here/nginx.sh"
# shellcheck source=deploy/host/containers.sh
. "$here/containers.sh"

commit=$1 backup=$2
PATIENCE=${GAME_NIGHT_PATIENCE:-180}
KEPT_BACKUPS=10
SITE_USER=1000

wait_until() {
    deadline=$(($(date +%s) + PATIENCE))
    until "$@"; do
        [ "$(date +%s)" -lt "$deadline" ] || return 1
        sleep 0.2
    done
}

# container_on PORT
container_on() {
    if [ "$1" = "$BLUE_PORT" ]; then echo game-night-blue; else echo game-night-green; fi
}

spare_port() {
    if [ "$(live_port)" = "$BLUE_PORT" ]; then echo "$GREEN_PORT"; else echo "$BLUE_PORT"; fi
}

# describe PORT FORMAT
describe() {
    docker container inspect --format "$2" "$(container_on "$1")" 2>/dev/null
}

# ask PORT PATH OPTION...
ask() {
    address=http://127.0.0.1:$1$2
    shift 2
    curl --silent --fail --max-time 10 --noproxy '*' "$@" "$address"
}

is_healthy() {
    ask "$1" /healthz | grep -q '"status": *"ok"' &&
        ask "$1" / --header 'X-Forwarded-Proto: https' --output /dev/null
}

has_crashed() {
    [ "$(describe "$1" '{{.State.Status}} {{.RestartCount}}')" != "running 0" ]
}

is_healthy_or_has_crashed() {
    has_crashed "$1" || is_healthy "$1"
}

nginx_reaches() {
    ask "$LOCAL_PORT" /healthz --head | grep -qi "^X-Upstream: 127.0.0.1:$1"
}

reload_to() {
    reload_nginx && wait_until nginx_reaches "$1"
}

# Leaves one release, with nginx pointed at it, wherever an earlier run broke off.
settle() {
    if exists container "$(container_on "$(spare_port)")"; then
        if ! is_healthy "$(live_port)" && nginx_reaches "$(spare_port)"; then
            point_nginx_at "$(spare_port)"
        fi
        if is_healthy "$(live_port)" && ! nginx_reaches "$(live_port)"; then
            reload_to "$(live_port)" || fail "nginx does not answer. See: journalctl -u nginx"
        fi
        spare=$(container_on "$(spare_port)")
        docker stop "$spare" >/dev/null
        docker rm "$spare" >/dev/null
    fi
    if image=$(describe "$(live_port)" '{{.Image}}'); then docker tag "$image" "$LIVE_IMAGE"; fi
}

back_up() {
    file=deploy-$(date -u +%Y%m%d-%H%M%S)-before-$commit.jsonl.gz
    run_command backup "$file" ||
        fail "The backup failed, so nothing was changed. --no-backup deploys without one."
    echo "The backup is $BACKUPS/$file"
    printf '%s\n' "$BACKUPS"/deploy-*.jsonl.gz | head -n "-$KEPT_BACKUPS" | while read -r old; do
        rm "$old"
    done
}

start_release() {
    workers=$(setting WORKERS)
    run_site --detach --name "$(container_on "$1")" --label "release=$release" \
        --publish "127.0.0.1:$1:8000" --restart unless-stopped \
        --log-driver journald --log-opt tag=game-night \
        game-night:next unoproject serve --workers "${workers:-2}" >/dev/null
    if ! wait_until is_healthy_or_has_crashed "$1" || has_crashed "$1"; then
        docker logs --tail 40 "$(container_on "$1")" >&2
        fail "$commit failed its health check. Whatever was live still is."
    fi
}

switch_to() {
    before=$(live_port)
    point_nginx_at "$1"
    if ! reload_to "$1"; then
        point_nginx_at "$before"
        reload_nginx || true
        fail "nginx did not change over to $commit. Whatever was live still is."
    fi
}

install_command() {
    mkdir -p "$ROOT/usr/local/bin" "$ROOT/usr/local/lib/game-night"
    install -m 644 "$here/common.sh" "$here/containers.sh" "$ROOT/usr/local/lib/game-night"
    install -m 755 "$here/game-night" "$ROOT/usr/local/bin"
}

clean_up() {
    settle
    docker image prune --force --filter 'label=org.opencontainers.image.title=Game Night' >/dev/null
}

[ -e "$SETTINGS" ] || fail "This server is not set up. Run bootstrap.sh first."
take_lock
mkdir -p "$BACKUPS"
chown "$SITE_USER" "$BACKUPS"
# A change of settings is a release too.
release=$commit-$(sha256sum <"$SETTINGS" | cut -c 1-12)

start_services "$here/../postgres"
wait_until postgres_answers || fail "Postgres did not start. See: journalctl -t game-night-postgres"
settle
on_exit clean_up

port=$(live_port)
if [ "$(describe "$port" '{{.Config.Labels.release}}')" = "$release" ] && is_healthy "$port"; then
    nginx_reaches "$port" || switch_to "$port"
    news="was live already"
else
    echo "Building $commit."
    docker build --pull --tag game-night:next "$here/../.."
    if [ "$backup" = backup ] && exists image "$LIVE_IMAGE"; then back_up; fi
    port=$(spare_port)
    echo "Starting $commit."
    start_release "$port"
    switch_to "$port"
    news="is live"
fi
install_command
settle
echo "$commit $news at $(setting PUBLIC_URL)"
