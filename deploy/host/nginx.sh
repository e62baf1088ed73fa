# shellcheck shell=sh
# The site's part of nginx's configuration.

public_url() {
    if [ "$HTTPS_PORT" = 443 ]; then echo "https://$1"; else echo "https://$1:$HTTPS_PORT"; fi
}

# configure_nginx FOLDER DOMAIN FILE... fills in those templates of the folder, and installs them.
configure_nginx() {
    templates=$1 name=$2
    shift 2
    # nginx won't start if it is told to listen on IPv6 where the kernel has none.
    second_family=/@IPV6@/d
    if [ -e "$ROOT/proc/net/if_inet6" ]; then second_family="s|@IPV6@|$IPV6|"; fi
    mkdir -p "$NGINX" "$ROOT/etc/nginx/conf.d"
    for file; do
        sed -e "s|@DOMAIN@|$name|" -e "s|@PUBLIC_URL@|$(public_url "$name")|" \
            -e "s|@ROOT@|$ROOT|" -e "s|@IPV4@|$IPV4|" -e "$second_family" \
            -e "s|@HTTP_PORT@|$HTTP_PORT|" -e "s|@HTTPS_PORT@|$HTTPS_PORT|" \
            -e "s|@LOCAL_PORT@|$LOCAL_PORT|" "$templates/$file" >"$NGINX/$file.new"
        mv "$NGINX/$file.new" "$NGINX/$file"
    done
    [ -e "$NGINX/upstream.conf" ] || point_nginx_at "$BLUE_PORT"
    echo "include $NGINX/*.conf;" >"$ROOT/etc/nginx/conf.d/game-night.conf"
}

# This file is the one record of which release is live.
point_nginx_at() {
    echo "upstream game_night { server 127.0.0.1:$1; }" >"$NGINX/upstream.conf.new"
    mv "$NGINX/upstream.conf.new" "$NGINX/upstream.conf"
}

live_port() {
    sed 's/.*:\([0-9]*\);.*/\1/' "$NGINX/upstream.conf"
}

reload_nginx() {
    nginx -t -q && systemctl reload-or-restart nginx
}
