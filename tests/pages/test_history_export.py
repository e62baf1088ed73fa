"""Histories as CSV."""

import csv
import io

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from django.test import AsyncClient

from game.models import Result
from lobby.history import spreadsheet
from lobby.models import Player
from tests.support.finishing import Evening, account

NOT_TEXT = [
    *("=1+1", "+1", "-2", "@SUM(A1)", "\t=1", "\r=1", " =1"),
    *("\uff1d1", "\uff0b1", "\uff0d1", "\uff20a", "\uff11\uff12"),
    *("007", "1e5", "1/2", ".5", "(1)", "$5", "5%", "12:30", "#N/A", "'quoted"),
    *("TRUE", "false", "May 2", "MAR1", "sept-7", "三月五日"),
]
TEXT = ["Ada", "Mei 2", "Mark 2", "May", "Truely", "小明", "张三", "🐱 Cat", "a=b", 'Say "hi", Bo']


def rows_of(content):
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize("name", NOT_TEXT)
def test_a_name_that_a_spreadsheet_would_work_out_gets_an_apostrophe(name):
    assert spreadsheet.as_text(name).startswith("'")
    assert spreadsheet.as_text(name).replace("'", "") == name.replace("'", "")


@pytest.mark.parametrize("name", TEXT)
def test_any_other_name_is_left_as_it_is(name):
    assert spreadsheet.as_text(name) == name


def test_no_formula_starts_where_cells_are_split_at_semicolons():
    assert spreadsheet.as_text("a;=1+1;b") == "a;'=1+1;b"


def test_a_players_file_has_a_row_for_each_of_their_matches(client):
    ada = account("=Ada")
    evening = Evening(ada, account("007"), Player.objects.create_guest('小明, "Ming"'))
    match = evening.play(-5, 30, -9)
    client.force_login(ada)
    response = client.get("/history.csv")
    assert response["Content-Disposition"] == 'attachment; filename="history.csv"'
    (row,) = rows_of(response.getvalue())
    assert row.pop("Room").removeprefix("'") == evening.room.code
    assert row == {
        "Match": str(match.pk),
        "Ended (UTC)": f"{match.ended_at:%Y-%m-%d %H:%M:%S}",
        "Game": "UNO",
        "Name": "'=Ada",
        "Bot": "0",
        "Place": "2",
        "Players": "3",
        "Score": "-5",
        "Won": "0",
        "Ending": "Finished",
        "Rating": "963",
        "Rating change": "-37",
        "Played with": '\'007, 小明, "Ming"',
    }


@pytest.mark.django_db(transaction=True)
def test_a_rooms_file_is_read_as_it_is_sent(guest, monkeypatch):
    monkeypatch.setattr(spreadsheet, "MATCHES_AT_A_TIME", 2)
    evening = Evening(guest, bots=1, public=False)
    oldest, *_others = [evening.play(score, 0) for score in range(1, 6)]
    client = AsyncClient()
    client.force_login(guest)

    async def download():
        address = f"/r/{evening.room.code}/history.csv"
        response = await client.get(address, headers={"Accept-Encoding": "gzip"})
        chunks = aiter(response.streaming_content)
        begun = await anext(chunks) + await anext(chunks)
        await sync_to_async(Result.objects.filter(match=oldest, seat=0).update)(score=99)
        return begun + b"".join([chunk async for chunk in chunks])

    rows = rows_of(async_to_sync(download)())
    assert [row["Score"] for row in rows if row["Name"] == "Mei"] == ["5", "4", "3", "2", "99"]
    assert [row["Bot"] for row in rows] == ["0", "1"] * 5
