#!/bin/sh
# Publishes the arena's static client on a branch of a git repository, as GitHub Pages wants it.
# It is safe to run again. See docs/publishing-the-arena.md.
set -eu

if [ $# != 2 ] && [ $# != 3 ]; then
    echo "Usage: $0 REPOSITORY SERVER_URL [BRANCH]" >&2
    exit 1
fi
repository=$1 server=$2 branch=${3:-gh-pages}
PATH=$(dirname "$0")/../.venv/bin:$PATH

site=$(mktemp -d)
trap 'rm -rf "$site"' EXIT
trap 'exit 1' HUP INT TERM

git clone --quiet --no-checkout -- "$repository" "$site"
if git -C "$site" show-ref --quiet --verify "refs/remotes/origin/$branch"; then
    git -C "$site" checkout --quiet -B "$branch" "origin/$branch"
else
    git -C "$site" symbolic-ref HEAD "refs/heads/$branch"
fi

unoproject export-arena "$site" --server "$server" >/dev/null
git -C "$site" add --all --force
if git -C "$site" diff --cached --quiet; then
    echo "$branch is up to date."
else
    git -C "$site" commit --quiet --message "Publish the arena"
    git -C "$site" push --quiet origin "$branch"
    echo "Published on $branch. List its address in the server's ARENA_ORIGINS."
fi
