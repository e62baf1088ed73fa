#!/bin/sh
# The server's half of bootstrap.sh: setup.sh DOMAIN [EMAIL]
set -eu
here=$(dirname "$0")
# shellcheck source=deploy/host/common.sh
. "$here/common.sh"
# shellcheck source=deploy/host/nginx.sh
. "$here/nginx.sh"

domain=$1 email=${2:-}
CHALLENGES=$ROOT/var/www/game-night

install_packages() {
    # shellcheck source=/dev/null
    system=$(. "$ROOT/etc/os-release" && echo "$ID ${VERSION_ID:-}")
    case $system in
    "debian "* | "ubuntu "*)
        set -- certbot curl nginx
        command -v docker >/dev/null || set -- "$@" docker.io
        export DEBIAN_FRONTEND=noninteractive
        # A new server is often still installing its own updates, and `update` won't wait for them.
        apt-get update -qq || { sleep 60 && apt-get update -qq; }
        # Docker's client and AppArmor are only recommended, and some images turn that off.
        apt-get install -qq --yes --install-recommends -o DPkg::Lock::Timeout=300 "$@"
        renewal_timer=certbot.timer
        ;;
    "amzn 20"??)
        # It comes with curl-minimal, which conflicts with curl.
        set -- certbot nginx
        command -v docker >/dev/null || set -- "$@" docker
        dnf install --quiet --assumeyes "$@"
        renewal_timer=certbot-renew.timer
        ;;
    *) fail "This server runs $system. It must be Debian, Ubuntu or Amazon Linux 2023." ;;
    esac
}

# As packaged, a worker has room for under 500 sockets, and a long domain doesn't fit its table.
raise_nginx_limits() {
    main=$ROOT/etc/nginx/nginx.conf
    sed -i -E 's/^(\s*worker_connections) +(768|1024);/\1 8192;/' "$main"
    grep -Eq '^\s*worker_rlimit_nofile' "$main" ||
        sed -i '/^events/i worker_rlimit_nofile 16384;' "$main"
    grep -ERq '^\s*server_names_hash_bucket_size' "$ROOT/etc/nginx" ||
        sed -i '/^http *{/a server_names_hash_bucket_size 128;' "$main"
}

get_certificate() {
    mkdir -p "$CHALLENGES"
    if [ -n "$email" ]; then set -- --email "$email"; else set -- --register-unsafely-without-email; fi
    certbot certonly --non-interactive --agree-tos "$@" --keep-until-expiring \
        --webroot --webroot-path "$CHALLENGES" --cert-name "$domain" --domains "$domain" ||
        fail "No certificate for $domain. It must point at this server, with port 80 open."
}

renew_automatically() {
    hooks=$ROOT/etc/letsencrypt/renewal-hooks/deploy
    mkdir -p "$hooks"
    printf '#!/bin/sh\nsystemctl reload nginx\n' >"$hooks/reload-nginx"
    chmod 755 "$hooks/reload-nginx"
    systemctl enable --now "$renewal_timer"
}

write_settings() (
    umask 077
    mkdir -p "$(dirname "$SETTINGS")"
    {
        echo "PUBLIC_URL=$(public_url "$domain")"
        if [ -e "$SETTINGS" ]; then sed '/^PUBLIC_URL=/d' "$SETTINGS"; else echo WORKERS=2; fi
    } >"$SETTINGS.new"
    mv "$SETTINGS.new" "$SETTINGS"
)

remember_nginx() {
    mkdir -p "$NGINX"
    rm -rf "$STATE/nginx"
    cp -R "$NGINX" "$STATE/nginx"
}

restore_nginx() {
    rm -rf "$NGINX"
    mv "$STATE/nginx" "$NGINX"
    reload_nginx
}

take_lock
echo "Installing Docker, nginx and certbot."
install_packages
raise_nginx_limits

remember_nginx
on_exit restore_nginx
# The https half can't load until the plain half has fetched its certificate.
configure_nginx "$here/../nginx" "$domain" common.conf http.conf
reload_nginx
systemctl enable --now docker nginx
docker info >/dev/null || fail "Docker does not work. See: journalctl -u docker"
get_certificate
configure_nginx "$here/../nginx" "$domain" proxy.inc https.conf local.conf
reload_nginx
trap - EXIT
rm -r "$STATE/nginx"

renew_automatically
write_settings
echo "Ready for deploy.sh. The site's settings are in $SETTINGS on the server."
