#!/bin/sh
# Puts a commit live on a server that bootstrap.sh has set up, over ssh.
# It is safe to run again. See docs/deploying.md.
set -eu
checkout=$(dirname "$0")/..
# shellcheck source=deploy/remote.sh
. "$checkout/deploy/remote.sh"

backup=backup
if [ "${1:-}" = --no-backup ]; then
    backup=no-backup
    shift
fi
[ $# = 1 ] || [ $# = 2 ] || fail "Usage: $0 [--no-backup] SERVER [COMMIT]"
server=$1 wanted=${2:-HEAD}
check_server "$server"

commit=$(git -C "$checkout" rev-parse --quiet --verify --short=12 "$wanted^{commit}") ||
    fail "This checkout has no commit '$wanted'."
git -C "$checkout" cat-file -e "$commit:deploy/host/release.sh" 2>/dev/null ||
    fail "$commit has no deploy scripts, so it can't be deployed."
if [ $# = 1 ] && [ -n "$(git -C "$checkout" status --porcelain)" ]; then
    echo "Deploying $commit. Changes that you have not committed are left out." >&2
fi

git -C "$checkout" archive --format=tar.gz "$commit" >"$archive"
run_on "$server" release.sh "$commit $backup"
