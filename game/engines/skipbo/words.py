"""Skip-Bo's events as sentences, and its table as labelled cards."""

from collections.abc import Iterable, Mapping
from typing import Any

from game.engines.core import Text
from game.engines.core import gettext_noop as _
from game.engines.core.words import (
    SHARED_SENTENCES,
    Chip,
    Happening,
    Layout,
    Names,
    Spot,
    Words,
    about,
    count_of,
    listed,
)

from .cards import WILD, Card, rank

# As on the cards: four numbers to a color.
TINTS = ("blue", "green", "red", "wild")
PLAYS = {
    "h": _("%(name)s played %(card)s on pile %(pile)s."),
    "s": _("%(name)s played %(card)s from %(owner)s's stock onto pile %(pile)s."),
    "d": _("%(name)s played %(card)s from %(owner)s's discards onto pile %(pile)s."),
}
OWN_PLAYS = PLAYS | {
    "s": _("%(name)s played %(card)s from the stock onto pile %(pile)s."),
    "d": _("%(name)s played %(card)s from the discards onto pile %(pile)s."),
}


def _name(card: Card) -> Text:
    return Text(_("Wild")) if card == WILD else Text(card)


def _chips(cards: Iterable[Card]) -> list[Chip]:
    return [Chip(_name(card), TINTS[(rank(card) - 1) // 4]) for card in cards]


def _dealt(event: Happening, names: Names) -> Text:
    first = names[event["first"]]
    return Text(_("Round %(round)s: %(name)s starts."), round=event["round"], name=first)


def _played(event: Happening, names: Names) -> Text:
    seat, source = event["seat"], event["source"]
    owner = seat if source == "hand" else int(source[1:].partition(".")[0])
    wild = Text(_("Wild as %(value)s"), value=event["value"])
    return Text(
        (OWN_PLAYS if owner == seat else PLAYS)[source[0]],
        name=names[seat],
        owner=names[owner],
        card=wild if event["card"] == WILD else event["card"],
        pile=event["pile"] + 1,
    )


def _completed(event: Happening, names: Names) -> Text:
    return Text(_("Pile %(pile)s is complete."), pile=event["pile"] + 1)


def _turned_up(event: Happening, names: Names) -> Text:
    name = names[event["seat"]]
    if event["card"] is None:
        return Text(_("%(name)s's stock is empty."), name=name)
    shows = _("%(name)s's stock shows %(card)s (%(count)s left).")
    return Text(shows, name=name, card=_name(event["card"]), count=event["left"])


def _discarded(event: Happening, names: Names) -> Text:
    template = _("%(name)s discarded %(card)s on %(owner)s's pile.")
    if event["owner"] == event["seat"]:
        template = _("%(name)s discarded %(card)s.")
    name, owner = names[event["seat"]], names[event["owner"]]
    return Text(template, name=name, owner=owner, card=_name(event["card"]))


def _drew(event: Happening, names: Names) -> Text:
    seen = event.get("cards")
    cards = listed(map(_name, seen)) if seen else count_of(event["count"])
    return Text(_("%(name)s drew %(cards)s."), name=names[event["seat"]], cards=cards)


def _round_over(event: Happening, names: Names) -> Text:
    stalemate = about(_("Stalemate. %(names)s won the round, with the fewest stock cards."))
    return (stalemate if event["stalemate"] else SHARED_SENTENCES["round_over"])(event, names)


def _lay_out(view: Mapping[str, Any], names: Names) -> Layout:
    builds = [
        Spot(
            Text(_("Build pile %(pile)s"), pile=pile),
            Text(_("needs %(numbers)s"), numbers=" / ".join(map(str, needs))),
            _chips(cards[-1:]),
        )
        for pile, (cards, needs) in enumerate(zip(view["builds"], view["needs"], strict=True), 1)
    ]
    middle = [
        Spot(Text(_("Round")), Text(str(view["round"]))),
        *builds,
        Spot(Text(_("Draw pile")), count_of(view["draw_count"])),
    ]
    return Layout(middle, [_seat(view, seat) for seat in range(len(names))], view["scores"])


def _seat(view: Mapping[str, Any], seat: int) -> list[Spot]:
    hand = sorted(view["hands"][seat], key=rank) if "hands" in view else []
    return [
        Spot(Text(_("Hand")), count_of(view["hand_sizes"][seat]), _chips(hand)),
        Spot(Text(_("Stock")), count_of(view["stock_sizes"][seat]), _chips(view["stocks"][seat])),
        *(
            Spot(Text(_("Discard pile %(pile)s"), pile=pile), cards=_chips(cards))
            for pile, cards in enumerate(view["discards"][seat], 1)
            if cards
        ),
    ]


WORDS = Words(
    {
        "dealt": _dealt,
        "played": _played,
        "completed": _completed,
        "turned_up": _turned_up,
        "discarded": _discarded,
        "drew": _drew,
        "reshuffled": about(_("The set-aside cards were shuffled into a new draw pile.")),
        "round_over": _round_over,
    },
    _lay_out,
)
