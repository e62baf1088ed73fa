# shellcheck shell=sh
# How the site, Postgres and Redis run in Docker.

LIVE_IMAGE=game-night:live

exists() {
    docker "$1" inspect "$2" >/dev/null 2>&1
}

# run_site OPTION... IMAGE COMMAND...
run_site() {
    # nginx's connections come from the network's gateway, wherever Docker has put that.
    docker run --network game-night --cap-drop ALL --env-file "$SETTINGS" \
        --env DATABASE_URL=postgres://gamenight@game-night-postgres/gamenight \
        --env PGPASSFILE=/secrets/pgpass \
        --env REDIS_URL=redis://game-night-redis:6379/0 \
        --env TRUSTED_PROXIES=10.0.0.0/8,172.16.0.0/12,192.168.0.0/16 \
        --env PORT=8000 \
        --volume game-night-data:/data --volume game-night-secrets:/secrets:ro "$@"
}

# Runs the live release's `unoproject` in the backups folder.
run_command() {
    if [ -t 0 ] && [ -t 1 ]; then input=-it; else input=-i; fi
    run_site --rm "$input" --volume "$BACKUPS:/backups" --workdir /backups \
        "$LIVE_IMAGE" unoproject "$@"
}

# start_service NAME OPTION... IMAGE COMMAND...
start_service() {
    service=game-night-$1
    shift
    if exists container "$service"; then
        docker start "$service"
    else
        docker run --detach --name "$service" --network game-night --restart unless-stopped \
            --log-driver journald --log-opt "tag=$service" "$@"
    fi >/dev/null
}

# start_services FOLDER, where the folder is Postgres's build context.
start_services() {
    exists network game-night || docker network create game-night >/dev/null
    exists container game-night-postgres || docker build --pull --tag game-night-postgres "$1"
    start_service postgres --volume game-night-postgres:/var/lib/postgresql/data \
        --volume game-night-secrets:/secrets game-night-postgres
    start_service redis --pull always redis:7-alpine redis-server --save ""
}

postgres_answers() {
    docker exec game-night-postgres pg_isready --quiet --host 127.0.0.1 --username gamenight
}
