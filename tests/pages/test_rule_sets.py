"""Saving rules under a name, sharing them by link, and who may change them."""

from dataclasses import replace

import pytest

from game.engines.catalog import CATALOG, GAMES
from game.engines.core import complete_rules
from game.limits import rates
from game.limits.ledger import open_ledger
from game.models import Room
from lobby.models import Player, SavedRules
from lobby.rule_sets import MOST_FOR_A_GAME
from tests.pages.helpers import HTMX, Page, open_room, room_behind, submit, who, words

NEW = "/games/uno/new"
WILD = {"jump_in": True, "hand_size": 9}
WILD_FIELDS = {"rules-jump_in": "on", "rules-hand_size": "9"}


def uno(**changes):
    return complete_rules(GAMES["uno"].options, changes)


def save(client, name, typed=WILD_FIELDS, address=NEW, **options):
    return submit(client, address, {"set-name": name, "set-save": "new"} | typed, **options)


@pytest.fixture
def friday(guest):
    return guest.rule_sets.create(name="Friday", game="uno", rules=uno(**WILD))


def link(saved, page=""):
    return saved.get_absolute_url() + page


@pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)
def test_a_stranger_saves_rules_and_another_plays_by_the_link(client, stranger, game):
    option = next(one for one in game.options if one.key.startswith("target"))
    typed = {"name": "Mei", f"rules-{option.key}": "40"}
    answer = save(client, "Short", typed, f"/games/{game.slug}/new")
    saved = who(client).rule_sets.get()
    assert link(saved) in Page(answer).values_of("href")
    assert "What shall we call you" not in answer.text
    assert not Room.objects.exists()

    assert f"{option.label} 40" in words(stranger.get(link(saved)))
    room = room_behind(submit(stranger, link(saved), {"name": "Bo"}))
    assert (room.game, room.host, room.public) == (game.slug, who(stranger), False)
    assert (room.rules, room.rules[option.key]) == (saved.rules, 40)


def test_saving_keeps_the_rest_of_the_form_and_lights_the_new_set(client, guest):
    _attrs, form = Page(save(client, "Friday", WILD_FIELDS | {"seats": "5"})).forms[0]
    assert (form["rules-preset"], form["set-name"]) == (f"saved-{guest.rule_sets.get().pk}", "")
    room = room_behind(client.post(NEW, form))
    assert (room.rules, room.capacity) == (uno(**WILD), 5)
    assert room_behind(client.post(NEW, form | {"rules-preset": "official"})).rules == uno()


def test_a_name_left_in_the_form_is_saved_along_with_the_room(client, guest):
    room = room_behind(submit(client, NEW, WILD_FIELDS | {"set-name": "Friday"}))
    assert guest.rule_sets.get(name="Friday").rules == room.rules == uno(**WILD)


def test_saving_from_a_rooms_dialog_leaves_the_room_as_it_was(client, guest):
    address = f"/r/{open_room(guest).code}/settings"
    assert "is in your rule sets" in words(save(client, "Friday", address=address, headers=HTMX))
    assert (guest.rule_sets.get().rules, Room.objects.get().rules) == (uno(**WILD), uno())


def test_a_set_is_a_preset_for_its_owner_and_its_game_alone(client, stranger, friday):
    chosen = {"rules-preset": f"saved-{friday.pk}", "rules-target": "0"}
    assert room_behind(submit(client, NEW, chosen)).rules == uno(**WILD, target=0)
    assert "Friday Jump-in" not in words(stranger.get(NEW))
    assert "Friday Jump-in" not in words(client.get("/games/skipbo/new"))
    assert "Friday Jump-in" in words(client.get(NEW))
    assert "valid choice" in words(submit(stranger, NEW, chosen | {"name": "Bo"}))


def test_one_device_offers_a_set_without_what_is_done_out_of_turn(client, friday):
    assert submit(client, "/local/uno", {"rules-preset": f"saved-{friday.pk}"}).status_code == 302
    rules = Room.objects.get().rules
    assert (rules["hand_size"], rules.get("jump_in", False)) == (9, False)


def test_a_form_that_shows_a_set_still_works_once_it_is_deleted(client, friday):
    _attrs, form = Page(client.get(f"{NEW}?jump_in=true&hand_size=9")).forms[0]
    assert form["rules-preset"] == f"saved-{friday.pk}"
    friday.delete()
    assert room_behind(client.post(NEW, form)).rules == uno(**WILD)


def test_other_rules_replace_a_set_only_when_asked_and_keep_its_link(client, friday):
    assert "is in your rule sets" in words(save(client, "Friday"))
    assert "Replace them" in words(save(client, "FRIDAY", {}))
    assert SavedRules.objects.get().rules == uno(**WILD)
    save(client, "Friday", {"set-save": "replace"})
    assert SavedRules.objects.get(key=friday.key).rules == uno()


@pytest.mark.parametrize("name", ["", " \u200b", "x" * 41, "a\0b", "\u0344" * 30 + "a"], ids=ascii)
def test_a_bad_name_saves_nothing_and_loses_nothing(client, name):
    page = Page(save(client, name, WILD_FIELDS | {"name": "Mei"}))
    assert "open" in page.find(**{"class": "save-rules"})
    assert page.find(name="set-name")["aria-invalid"] == "true"
    assert page.forms[0][1]["rules-hand_size"] == "9"
    assert not Player.objects.exists()


def test_a_name_stays_text_on_every_page(client, guest):
    pages = [save(client, '"><b>x')]
    saved = guest.rule_sets.get()
    addresses = [NEW, "/rule-sets", *(link(saved, page) for page in ("", "/edit", "/delete"))]
    pages += [*map(client.get, addresses), client.post(link(saved, "/delete"), follow=True)]
    assert all("&lt;b&gt;x" in page.text and "<b>x" not in page.text for page in pages)


def test_there_is_a_cap_for_each_game(client, guest, account):
    for number in range(MOST_FOR_A_GAME):
        guest.rule_sets.create(name=str(number), game="uno")
    other = account.rule_sets.create(name="Friday", game="uno")
    assert "Delete one first" in words(save(client, "More"))
    assert "Delete one first" in words(submit(client, link(other), {"copy": "1"}))
    assert "is in your rule sets" in words(save(client, "More", {}, "/games/skipbo/new"))


def test_a_copy_is_its_keepers_own_and_outlives_the_original(client, stranger, friday):
    save(stranger, "Friday", {"name": "Bo"})
    for _press in range(2):
        submit(stranger, link(friday), {"copy": "1"})
    submit(client, link(friday, "/delete"))
    assert stranger.get(link(friday)).status_code == 404
    kept = list(who(stranger).rule_sets.values_list("name", "rules"))
    assert kept == [("Friday", uno()), ("Friday 2", uno(**WILD))]


def test_the_owner_renames_and_edits_a_set_under_the_same_link(client, guest, friday):
    guest.rule_sets.create(name="Sunday", game="uno")
    assert "already have" in words(submit(client, link(friday, "/edit"), {"set-name": "sunday"}))
    assert "Type a name" in words(submit(client, link(friday, "/edit"), {"set-name": ""}))
    submit(client, link(friday, "/edit"), {"set-name": "Saturday", "rules-jump_in": None})
    assert "Saturday Cards dealt: 9" in words(client.get("/rule-sets"))
    assert SavedRules.objects.get(key=friday.key).rules == uno(hand_size=9)


@pytest.mark.parametrize("is_known", [False, True], ids=["a stranger", "another player"])
def test_only_the_owner_lists_edits_or_deletes_a_set(stranger, account, friday, is_known):
    if is_known:
        stranger.force_login(account)
    for address in (link(friday, "/edit"), link(friday, "/delete")):
        assert stranger.get(address).status_code == 403
        assert stranger.post(address, {"set-name": "Mine"}).status_code == 403
    assert "Friday" not in words(stranger.get("/rule-sets"))
    assert SavedRules.objects.get().name == "Friday"


def test_a_set_opens_after_options_have_come_gone_and_narrowed(client, guest):
    rules = {"jump_in": True, "retired": True, "hand_size": 99}
    old = guest.rule_sets.create(name="Old", game="uno", rules=rules)
    gone = guest.rule_sets.create(name="Gone", game="chess")
    assert room_behind(submit(client, link(old))).rules == uno(jump_in=True)
    assert "Old Jump-in" in words(client.get("/rule-sets"))
    assert client.get(link(gone)).status_code == 404


def test_a_changed_default_does_not_alter_a_set(client, friday, monkeypatch):
    game = GAMES["uno"]
    options = [replace(one, default=200) if one.key == "target" else one for one in game.options]
    monkeypatch.setattr(game, "options", tuple(options))
    assert room_behind(submit(client, link(friday))).rules["target"] == 500


def test_every_change_counts_against_one_limit(client, friday, settings, monkeypatch):
    settings.RATE_LIMITS, settings.REDIS_URL = True, ""
    open_ledger.cache_clear()
    monkeypatch.setitem(rates.RULE_SETS.rates, rates.Per.PLAYER, rates.Rate(1, 1))
    assert save(client, "One").status_code == 200
    refused = [save(client, "Two"), submit(client, link(friday), {"copy": "1"})]
    refused += [submit(client, link(friday, page)) for page in ("/edit", "/delete")]
    assert [answer.status_code for answer in refused] == [429] * 4
    assert SavedRules.objects.count() == 2
