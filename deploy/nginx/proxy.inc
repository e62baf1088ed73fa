# For a server block that passes requests and sockets to the site.

proxy_http_version 1.1;
proxy_set_header Upgrade $http_upgrade;
proxy_set_header Connection $game_night_connection;
# $host would drop the port, which the site compares with a form's or a socket's Origin.
proxy_set_header Host $http_host;
# Replaced and not added to, so that no client can choose its own.
proxy_set_header X-Forwarded-For $remote_addr;
proxy_set_header X-Request-ID $request_id;

proxy_connect_timeout 3s;
# The site answers within 60 s, and pings a socket every 20.
proxy_read_timeout 75s;

# The site's own limit, and its own refusal.
client_max_body_size 256k;
error_page 413 /.too-large;

location = /.too-large {
    internal;
    default_type application/json;
    return 413 '{"code":"too_large","message":"That is too much to send. Keep a request under 256 KB."}';
}

location = /metrics {
    return 404;
}
