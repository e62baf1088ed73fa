from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.support.arena_players import close_arenas
from tests.support.client import Guest


def test_people_who_all_ask_twice_at_once_fill_one_arena_before_the_next(server):
    close_arenas(server)  # Any other public one would be found too.
    guests = [Guest(server) for _guest in range(14)]
    with ThreadPoolExecutor(28) as crowd:
        answers = crowd.map(lambda guest: guest.post("/api/v1/arenas", {}), guests * 2)
    codes = [answer.json()["code"] for answer in answers]
    listed = guests[0].get("/api/v1/rooms?game=arena").json()["rooms"]
    close_arenas(server)
    assert codes[:14] == codes[14:]
    assert {room["code"]: room["seated"] for room in listed} == Counter(codes[:14])
    assert [room["seated"] for room in listed] == [2, 12]
