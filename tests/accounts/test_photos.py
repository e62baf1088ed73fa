"""The avatar from GitHub: what is fetched, what is refused, and where it shows."""

from io import BytesIO

import pytest
from PIL import Image

from game.services import avatars
from game.services.errors import BadMessage
from lobby.github import portraits, site
from lobby.models import Photo
from tests.accounts.steps import browser_of, use_github
from tests.pages.helpers import Page, open_room, submit, who, words
from tests.support.github import AVATAR, GitHub, picture
from unoproject.logins import GitHubApp


def photos_on(response):
    return [link for link in Page(response).values_of("src") if link.startswith("/avatars/")]


def test_it_is_fetched_once_and_served_small_with_nothing_but_its_pixels(client, stranger, github):
    github.avatar = picture((600, 400), "JPEG", comment=b"taken at home") + b"<script>"
    use_github(client)
    use_github(client)
    assert github.paths_asked.count(AVATAR) == 1

    served = stranger.get(photos_on(client.get("/"))[0])
    assert served["Content-Type"] == "image/webp"
    assert Image.open(BytesIO(served.content)).size == (192, 192)
    assert b"at home" not in served.content
    assert b"script" not in served.content


def test_it_shows_in_the_header_the_room_list_and_the_invite(client, stranger, github):
    use_github(client)
    room = open_room(who(client), public=True)
    pages = [client.get("/games/uno/new"), stranger.get("/rooms"), stranger.get(f"/r/{room.code}")]
    assert [photos_on(page) for page in pages] == [[f"/avatars/{who(client).avatar}.webp"]] * 3


def test_a_picked_avatar_stays_and_the_photo_joins_the_choices(client, guest, github):
    guest.pick_avatar("owl")
    use_github(client)
    assert who(client).avatar == "owl"
    photo = Photo.objects.get().name
    submit(client, "/accounts/", {"avatar": photo})
    assert who(client).avatar == photo

    room = open_room(who(client))
    assert photo in client.get(f"/r/{room.code}").text
    for pick in ("fox", photo):
        avatars.choose(room.pk, who(client), pick)
        assert room.members.get().avatar == pick


def test_nobody_wears_someone_elses_photo(client, account, github):
    use_github(client)
    photo = who(client).avatar
    assert "Pick one" in words(submit(browser_of(account), "/accounts/", {"avatar": photo}))
    with pytest.raises(BadMessage):
        avatars.choose(open_room(account).pk, account, photo)


def without_end(handler):
    handler.answer(200, picture())
    while not handler.server.closing.is_set():
        handler.wfile.write(bytes(65536))


REFUSED = {
    "status 404": lambda it: it.answer(404, picture()),
    "status 302": lambda it: it.answer(302, Location=f"{it.server.url}/elsewhere"),
    "too many bytes": without_end,
    "too many pixels": lambda it: it.answer(200, picture((2049, 2048), mode="L")),
    "UnidentifiedImageError": lambda it: it.answer(200, b"<svg onload='alert(1)'/>"),
    "OSError": lambda it: it.answer(200, picture()[:2000]),
}


@pytest.mark.parametrize(("reason", "answer"), REFUSED.items(), ids=REFUSED)
def test_an_unfit_answer_is_dropped_and_the_login_goes_on(client, github, caplog, reason, answer):
    github.answers[AVATAR] = answer
    assert use_github(client).url == "/"
    assert (who(client).avatar, Photo.objects.count()) == ("", 0)
    assert f"avatar was not taken: {reason}" in caplog.text
    assert github.paths_asked[-1] == AVATAR


def test_a_host_that_never_answers_is_left_and_asked_again_next_time(client, github, monkeypatch):
    github.answers[AVATAR] = lambda handler: handler.server.closing.wait()
    with monkeypatch.context() as hurried:
        hurried.setattr(portraits, "MOST_SECONDS", 0.05)
        use_github(client)
    assert who(client).avatar == ""
    github.answers.clear()
    use_github(client)
    assert who(client).avatar == Photo.objects.get().name


def test_another_host_is_never_asked(client, github):
    with GitHub() as other:
        github.profile["avatar_url"] = other.profile["avatar_url"]
        use_github(client)
    assert (who(client).avatar, other.paths_asked) == ("", [])


ADDRESSES = {
    "https://avatars.githubusercontent.com/u/7?v=4": True,
    "http://avatars.githubusercontent.com/u/7": False,
    "https://avatars.githubusercontent.com.example.com/u/7": False,
    "https://avatars.githubusercontent.com@example.com/u/7": False,
    "https://avatars.githubusercontent.com:444/u/7": False,
    "https://github.com/u/7": False,
    None: False,
}


def test_github_com_has_one_avatar_host(settings):
    """Only the text is judged here. Nothing is fetched."""
    settings.GITHUB = GitHubApp("id", "secret", site.PUBLIC)
    assert {address: site.is_avatar_url(address) for address in ADDRESSES} == ADDRESSES
