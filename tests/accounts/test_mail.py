"""An account's email address, and resetting a password with it."""

from datetime import timedelta

import pytest
from django.test import Client

from lobby import mail
from lobby.models import Player
from tests.accounts.steps import browser_of, log_in
from tests.pages.helpers import PASSWORD, submit, who, words
from tests.support import free_port
from tests.support.smtp import links_in

pytestmark = pytest.mark.usefixtures("outbox")

SITE, ADDRESS, NEW_PASSWORD = "https://games.example.com", "ada@example.com", "a felt table at noon"


def link_in(message):
    link = links_in(message.body)[0]
    assert link.startswith(SITE)
    return link.removeprefix(SITE)


def give_address(client, address=ADDRESS, password=PASSWORD):
    return submit(client, "/accounts/email/", {"email_address": address, "password": password})


def ask(client, address=ADDRESS, **headers):
    return submit(client, "/accounts/password/reset/", {"email_address": address}, headers=headers)


def reset(client, link, password=NEW_PASSWORD):
    typed = {"new_password1": password, "new_password2": password}
    return submit(client, client.get(link).url, typed)


def sign_up(client, address):
    typed = {"username": "mei", "password1": PASSWORD, "password2": PASSWORD}
    return submit(client, "/accounts/signup/", typed | {"email_address": address})


@pytest.fixture
def confirmed(account):
    account.email = account.confirmed_email = ADDRESS
    account.save()
    return account


@pytest.fixture
def outage(settings, outbox):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.MAIL = settings.MAIL._replace(options={"host": "127.0.0.1", "port": free_port()})


def test_an_address_from_the_sign_up_resets_the_password_once_confirmed(client, stranger, outbox):
    sign_up(client, "Mei@Example.com")
    assert (outbox[0].to, outbox[0].from_email) == (
        ["mei@example.com"],
        "Game Night <games@example.com>",
    )
    stranger.get(link_in(outbox[0]))
    ask(stranger, "mei@example.com")
    assert "no account there has confirmed" in outbox[1].body

    submit(stranger, link_in(outbox[0]))
    ask(stranger, "MEI@example.com")
    assert reset(stranger, link_in(outbox[2])).url == "/accounts/login/"
    assert who(client) is None
    log_in(stranger, "mei", NEW_PASSWORD)
    assert who(stranger) == Player.objects.get()


def test_the_address_is_optional(client, outbox):
    assert sign_up(client, "").url == "/"
    assert outbox == []


@pytest.mark.parametrize("typed", ["ada", "a@b.c\nBcc: d@e.fg", "a\0@b.cd", f"{'a' * 250}@b.cd"])
def test_what_is_no_address_is_refused(client, outbox, typed):
    assert "errorlist" in ask(client, typed).text
    assert outbox == []


def test_changing_the_address_takes_the_password(confirmed, outbox):
    refused = give_address(browser_of(confirmed), "thief@example.com", "wrong")
    assert "not your password" in words(refused)
    assert (Player.objects.get().email, outbox) == (ADDRESS, [])


@pytest.mark.parametrize("new", ["other@example.com", ""])
def test_an_address_that_was_given_up_can_do_nothing_more(client, account, outbox, new):
    own = browser_of(account)
    give_address(own)
    submit(own, link_in(outbox[0]))
    ask(client)
    give_address(own, new)
    assert [client.get(link_in(one)).status_code for one in outbox[:2]] == [410, 410]
    ask(client)
    assert link_in(outbox[-1]) == ""


def test_a_stranger_and_a_guest_have_no_address_to_change(client, guest, stranger):
    assert client.get("/accounts/email/").url == "/accounts/signup/"
    assert stranger.post("/accounts/email/").url.startswith("/accounts/login/")


def test_no_page_tells_whether_an_address_is_known(client, confirmed):
    assert words(ask(client)) == words(ask(client, "nobody@example.com"))
    assert sign_up(client, ADDRESS).url == "/"


def test_a_shared_address_gets_one_mail_with_a_link_for_each_open_account(client, outbox):
    for name in ("ada", "bo", "closed"):
        Player.objects.create_user(name, ADDRESS, confirmed_email=ADDRESS, is_active=len(name) < 4)
    ask(client)
    (message,) = outbox
    assert len(set(links_in(message.body))) == 2
    assert "closed" not in message.body


def test_a_link_ignores_the_host_that_was_asked(client, confirmed, outbox):
    ask(client, Host="192.0.2.7")
    assert link_in(outbox[0]).startswith("/accounts/password/reset/")


def test_the_mail_is_in_the_language_of_the_page(client, confirmed, outbox):
    ask(client, **{"Accept-Language": "zh-CN"})
    assert outbox[0].subject == "重置密码 · Game Night"
    assert "设置新密码" in outbox[0].body


def test_a_reset_link_takes_only_a_good_password_and_works_once(client, confirmed, outbox):
    ask(client)
    link = link_in(outbox[0])
    assert "too short" in words(reset(client, link, "xk3"))
    reset(client, link)
    assert "no longer works" in words(Client().get(link))


def test_old_links_and_a_closed_accounts_are_dead(client, confirmed, outbox, settings, monkeypatch):
    ask(client)
    Player.objects.update(is_active=False)
    assert client.get(link_in(outbox[0])).status_code == 410
    Player.objects.update(is_active=True)
    settings.PASSWORD_RESET_TIMEOUT = -1
    assert client.get(link_in(outbox[0])).status_code == 410
    give_address(browser_of(confirmed), "other@example.com")
    monkeypatch.setattr(mail, "CONFIRM_WITHIN", timedelta(seconds=-1))
    assert client.post(link_in(outbox[1])).status_code == 410


@pytest.mark.parametrize("part", ["x", "%00", "密:密:密", "OTk5" * 20, "MQ"])
def test_a_made_up_link_is_dead(client, confirmed, part):
    for link in (f"email/confirm/{part}", f"password/reset/{part}/{part}"):
        assert client.get(f"/accounts/{link}/").status_code == 410
    assert client.post(f"/accounts/password/reset/{part}/set-password/").status_code == 410


def test_one_inbox_gets_only_a_few_mails_whoever_asks(confirmed, outbox, limits):
    answers = [ask(Client(REMOTE_ADDR=f"192.0.2.{number}")) for number in range(4)]
    assert [answer.status_code for answer in answers] == [200, 200, 200, 429]
    assert "Too many mails" in words(answers[-1])
    assert len(outbox) == 3


def test_an_outage_is_explained_alike_for_any_address_and_loses_nothing(client, confirmed, outage):
    changed = give_address(browser_of(confirmed), "other@example.com")
    for answer in (ask(client), ask(client, "nobody@example.com"), changed):
        assert "send mail right now" in words(answer)
    assert Player.objects.get().has_confirmed_email

    assert "We couldn't mail you" in words(client.get(sign_up(client, ADDRESS).url)).replace(
        "&#x27;", "'"
    )
    assert who(client).username == "mei"
