"""UNO's events as sentences, and its table as labelled cards."""

from collections.abc import Iterable, Mapping
from typing import Any

from game.engines.core import Text
from game.engines.core import gettext_noop as _
from game.engines.core.words import (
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

from .cards import CARDS, Face

COLOR_NAMES = {"red": _("Red"), "yellow": _("Yellow"), "green": _("Green"), "blue": _("Blue")}
FACE_NAMES: dict[str, str] = {
    Face.SKIP: _("Skip"),
    Face.REVERSE: _("Reverse"),
    Face.DRAW_TWO: "+2",
    Face.WILD: _("Wild"),
    Face.DRAW_FOUR: _("Wild +4"),
}
SEAT_NOTES = {
    "called": _("Has called UNO"),
    "finished": _("Has gone out"),
    "out": _("Out of this round"),
    "eliminated": _("Out of the match"),
}
DRAWS = {
    "turn": _("%(name)s drew %(cards)s."),
    "forgot": _("%(name)s forgot to call UNO and took %(cards)s."),
}


def _color(color: str) -> Text:
    return Text(COLOR_NAMES[color])


def _name(code: str) -> Text:
    card = CARDS[code]
    face = Text(FACE_NAMES.get(card.face, card.face))
    return (
        Text(_("%(color)s %(face)s"), color=_color(card.color), face=face) if card.color else face
    )


def _chips(codes: Iterable[str]) -> list[Chip]:
    return [Chip(_name(code), CARDS[code].color or "wild") for code in codes]


def _dealt(event: Happening, names: Names) -> Text:
    opened = _("Round %(round)s opened with %(card)s.")
    return Text(opened, round=event["round"], card=_name(event["top"]))


def _played(event: Happening, names: Names) -> Text:
    name, card = names[event["seat"]], _name(event["card"])
    if event["jumped"]:
        return Text(_("%(name)s jumped in with %(card)s."), name=name, card=card)
    if several := event.get("cards"):
        return Text(_("%(name)s played %(card)s."), name=name, card=listed(map(_name, several)))
    if event["color"]:
        chose = _("%(name)s played %(card)s and chose %(color)s.")
        return Text(chose, name=name, card=card, color=_color(event["color"]))
    return Text(_("%(name)s played %(card)s."), name=name, card=card)


def _drew(event: Happening, names: Names) -> Text:
    seen = event.get("cards")
    cards = listed(map(_name, seen)) if seen else count_of(event["count"])
    template = DRAWS.get(event["reason"], _("%(name)s took %(cards)s."))
    return Text(template, name=names[event["seat"]], cards=cards)


def _chose(event: Happening, names: Names) -> Text:
    name = names[event["seat"]]
    return Text(_("%(name)s chose %(color)s."), name=name, color=_color(event["color"]))


def _challenged(event: Happening, names: Names) -> Text:
    honest = _("%(name)s challenged %(target)s, but the +4 was honest.")
    bluff = _("%(name)s challenged %(target)s. It was a bluff!")
    return about(honest if event["honest"] else bluff)(event, names)


def _lay_out(view: Mapping[str, Any], names: Names) -> Layout:
    direction = _("Down the list") if view["direction"] == 1 else _("Up the list")
    middle = [
        Spot(Text(_("Round")), Text(str(view["round"]))),
        Spot(Text(_("Top card")), cards=_chips([view["top"]])),
        Spot(Text(_("Color")), _color(view["color"]) if view["color"] else Text(_("Not chosen"))),
        Spot(Text(_("Direction")), Text(direction)),
        Spot(Text(_("Draw pile")), count_of(view["draw_count"])),
    ]
    if view["pending"]:
        middle.append(Spot(Text(_("Penalty")), count_of(view["pending"])))
    return Layout(middle, [_seat(view, seat) for seat in range(len(names))], view["scores"])


def _seat(view: Mapping[str, Any], seat: int) -> list[Spot]:
    hand = view["hands"][seat] if "hands" in view else []
    spots = [Spot(Text(_("Hand")), count_of(view["hand_sizes"][seat]), _chips(hand))]
    notes = [_("Hasn't called UNO")] if seat == view["exposed"] else []
    notes += [note for key, note in SEAT_NOTES.items() if seat in view[key]]
    # The last outdates the others.
    return spots + [Spot(Text(_("Status")), Text(note)) for note in notes[-1:]]


WORDS = Words(
    {
        "dealt": _dealt,
        "played": _played,
        "drew": _drew,
        "color": _chose,
        "challenged": _challenged,
        "skipped": about(_("%(name)s missed a turn.")),
        "reversed": about(_("Play changed direction.")),
        "pending": about(_("%(name)s faces +%(count)s.")),
        "swapped": about(_("%(name)s swapped hands with %(target)s.")),
        "rotated": about(_("Every hand moved on one seat.")),
        "called": about(_("%(name)s called UNO!")),
        "caught": about(_("%(name)s caught %(target)s!")),
        "deflected": about(_("%(name)s sent %(count)s cards to %(target)s.")),
        "finished": about(_("%(name)s went out in place %(place)s.")),
        "returned": about(_("%(name)s's partner is out, so the hand goes under the pile.")),
        "knocked_out": about(_("%(name)s held %(count)s cards, and is out of the round.")),
        "eliminated": about(_("%(name)s is out of the match.")),
        "time_up": about(_("Time is up.")),
        "reshuffled": about(_("The discards were shuffled into a new pile.")),
    },
    _lay_out,
)
