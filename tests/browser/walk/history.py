"""What a finished match leaves behind. Ada has an account by now."""

from tests.browser.rated import rated_table, win


def after_a_rated_match(walk):
    table = rated_table(walk.ada)
    walk.keep(table.sockets)
    win(table)
    yield walk.go(f"/r/{table.code}/history", "room's history")
    walk.tap(".match a")
    yield walk.see(".played-by", "match")
    walk.tap(".yours a")
    yield walk.see(".portrait", "player")
    yield walk.go("/history", "own history")
    yield walk.go("/leaderboards/uno", "leaderboard")
