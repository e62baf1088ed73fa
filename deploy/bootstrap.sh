#!/bin/sh
# Gives a Debian, Ubuntu or Amazon Linux server Docker, nginx and a certificate, over ssh.
# It is safe to run again. See docs/deploying.md.
set -eu
checkout=$(dirname "$0")/..
# shellcheck source=deploy/remote.sh
. "$checkout/deploy/remote.sh"

[ $# = 2 ] || [ $# = 3 ] || fail "Usage: $0 SERVER DOMAIN [EMAIL]"
server=$1 domain=$(printf %s "$2" | tr '[:upper:]' '[:lower:]') email=${3:-}
check_server "$server"
case $domain in
*[!a-z0-9.-]* | [.-]* | *[.-] | *..*) is_name=false ;;
*.*[a-z]*) is_name=true ;;
*) is_name=false ;;
esac
$is_name || fail "'$2' is no domain. Give the name alone, such as games.example.com."
case $email in
*[!a-zA-Z0-9.@_+-]* | -*) fail "'$email' is no email address." ;;
"" | ?*@?*.?*) ;;
*) fail "'$email' is no email address." ;;
esac

tar -czf "$archive" -C "$checkout" deploy
run_on "$server" setup.sh "$domain $email"
