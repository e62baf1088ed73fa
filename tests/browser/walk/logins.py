"""The pages that exist only with GitHub and mail. test_accounts.py walks them on its own site."""

import uuid

from tests.browser.walk.pages import PASSWORD


def with_github(walk, github):
    github.profile |= {"id": uuid.uuid4().int % 10**8 + 1, "name": "Ada"}
    yield walk.go("/accounts/signup/", "signup")
    yield walk.go("/accounts/login/", "login")
    github.error = "access_denied"
    walk.tap(".other-way button")
    yield walk.see(".sheet .actions", "cancelled at GitHub")
    github.error = None
    walk.page.goto("/accounts/login/")
    walk.tap(".other-way button")
    walk.see(".who img", "")
    yield walk.go("/accounts/password/change/", "first password")
    walk.submit("", password1=PASSWORD, password2=PASSWORD)


def with_mail(walk, smtp):
    yield walk.go("/accounts/email/", "email address")
    walk.submit("", email_address="ada1@localhost", password=PASSWORD)
    yield walk.see(".hub em", "profile")
    yield walk.go(smtp.last_link(), "confirming the address")
    walk.submit("")
    yield walk.go("/accounts/password/reset/", "forgotten password")
    yield walk.submit("mail sent", email_address="ada1@localhost")
    yield walk.go(smtp.last_link(), "new password")
    walk.submit("", new_password1=PASSWORD, new_password2=PASSWORD)
    with walk.refused():
        yield walk.go(smtp.last_link(), "used link")
