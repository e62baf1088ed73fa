#!/bin/sh
# Starts the proxy of docker-compose.yml, believing the proxies in TRUSTED_PROXIES.
set -euf

scratch=${TMPDIR:-/tmp}
for proxy in $(echo "${TRUSTED_PROXIES:-}" | tr , ' '); do
    case $proxy in
    *[!0-9a-fA-F.:/]*)
        echo "TRUSTED_PROXIES must be IP addresses or CIDR ranges with commas between." >&2
        exit 1
        ;;
    esac
    echo "set_real_ip_from $proxy;"
done >"$scratch/trusted-proxies.conf"

exec nginx -e stderr -c "$(dirname "$0")/compose.conf"
