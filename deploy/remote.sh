# shellcheck shell=sh
# The laptop's half of bootstrap.sh and deploy.sh.

fail() {
    echo "$*" >&2
    exit 1
}

check_server() {
    case $1 in
    "" | -*) fail "'$1' is no server. Name one as you would to ssh, such as admin@example.com." ;;
    esac
}

archive=$(mktemp)
trap 'rm -f "$archive"' EXIT
trap 'exit 1' HUP INT TERM

# run_on SERVER SCRIPT ARGUMENTS unpacks $archive there, and runs one of its scripts as root.
# The server's shell reads ARGUMENTS, so the caller has checked them.
run_on() {
    # shellcheck disable=SC2029
    ssh "$1" "
        set -e
        umask 022
        upload=\$(mktemp -d)
        trap 'rm -rf \"\$upload\"' EXIT
        tar -xzmf - -C \"\$upload\"
        if [ \"\$(id -u)\" = 0 ]; then as_root=; else as_root='sudo -n'; fi
        \$as_root sh \"\$upload/deploy/host/$2\" $3
    " <"$archive"
}
