from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.support.client import Guest
from tests.support.server import Server


def test_people_who_all_ask_twice_at_once_fill_one_arena_before_the_next(new_storage):
    # A server of its own, since any other public arena would be found too.
    with Server(new_storage(), RATE_LIMITS="off") as server, ThreadPoolExecutor(28) as crowd:
        guests = [Guest(server) for _guest in range(14)]
        answers = crowd.map(lambda guest: guest.post("/api/v1/arenas", {}), guests * 2)
        codes = [answer.json()["code"] for answer in answers]
        listed = guests[0].get("/api/v1/rooms").json()["rooms"]
    assert codes[:14] == codes[14:]
    assert {room["code"]: room["seated"] for room in listed} == Counter(codes[:14])
    assert [room["seated"] for room in listed] == [2, 12]
