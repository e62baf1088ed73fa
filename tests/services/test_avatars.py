import pytest

from game.avatars import AVATARS, generated_avatar
from game.models import Member
from game.services import avatars, directory, passes
from game.services.errors import BadMessage
from lobby.listing import RoomCard
from lobby.models import Player


def worn_by(party, player):
    return party.roster.members[player.pk].get_avatar()


@pytest.fixture
def twin(party):
    """Someone whose generated avatar is the host's."""
    return Player.objects.create(pk=party.host.pk + 10 * len(AVATARS), username="twin")


def test_a_generated_avatar_is_the_same_in_every_room(party, new_party):
    elsewhere = new_party()
    elsewhere.connect(party.host)
    assert worn_by(party, party.host) == worn_by(elsewhere, party.host) == party.host.get_avatar()


def test_it_gives_way_to_one_that_is_worn_and_then_stays_put(party, twin):
    party.connect(twin)
    first = worn_by(party, twin)
    assert twin.get_avatar() == worn_by(party, party.host) != first
    for pick in (first, "dragon" if first != "dragon" else "fox"):
        avatars.choose(party.id, party.host, pick)
        party.disconnect(twin)
        party.connect(twin)
        assert worn_by(party, twin) == first


def test_a_watcher_whose_avatar_was_taken_meanwhile_gets_another(party):
    bo = party.welcome("Bo", only_watches=True)
    party.disconnect(bo)
    avatars.choose(party.id, party.host, worn_by(party, bo))
    party.connect(bo, only_watches=True)
    assert worn_by(party, bo) != worn_by(party, party.host)


def test_a_crowd_shares_them_out_evenly():
    worn = []
    for _person in range(2 * len(AVATARS)):
        worn.append(generated_avatar(7, worn))
    assert sorted(worn) == sorted([*AVATARS] * 2)


def test_a_pick_is_kept_for_later_rooms_until_it_is_cleared(party, new_party, twin):
    party.connect(twin)
    avatars.choose(party.id, twin, party.host.get_avatar())
    assert worn_by(party, twin) == worn_by(party, party.host)
    later = new_party()
    later.connect(Player.objects.get(pk=twin.pk))
    assert worn_by(later, twin) == party.host.get_avatar()
    avatars.choose(party.id, twin, "")
    assert worn_by(party, twin) != worn_by(party, party.host)
    assert Player.objects.get(pk=twin.pk).avatar == ""


@pytest.mark.parametrize("pick", ["bot", "Fox", "fox\0"])
def test_only_a_listed_avatar_can_be_picked(party, pick):
    with pytest.raises(BadMessage, match="fox, panda"):
        avatars.choose(party.id, party.host, pick)


def test_a_pick_made_elsewhere_shows_on_the_next_connect_and_in_lists(party):
    party.host.pick_avatar(pick := next(one for one in AVATARS if one != party.host.get_avatar()))
    party.connect(party.host)
    cards = RoomCard.of(party.room), RoomCard.of(directory.rooms_of(party.host).get())
    assert {worn_by(party, party.host), *(card.host_avatar for card in cards)} == {pick}


@pytest.mark.parametrize(("own_pick", "shown"), [("", "owl"), ("pig", "pig")])
def test_a_moved_seat_keeps_its_avatar_unless_the_device_has_a_pick(party, own_pick, shown):
    avatars.choose(party.id, party.host, "owl")
    phone = Player.objects.create(username="phone", avatar=own_pick)
    passes.redeem(party.id, passes.issue(party.id, party.host.pk, 0), phone)
    party.connect(phone)
    assert worn_by(party, phone) == shown


def test_someone_stored_without_an_avatar_has_a_generated_one(party):
    Member.objects.update(avatar="")
    card = RoomCard.of(directory.rooms_of(party.host).get())
    assert worn_by(party, party.host) == card.host_avatar == party.host.get_avatar()
