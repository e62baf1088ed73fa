"""A card table: one move at a time, each timed until everyone has seen it."""

import asyncio
import time
from random import Random

from game.engines.catalog import GAMES
from game.engines.core import Move, Sight

from .api import Guest
from .client import RESEND_SECONDS, Client, Message, Venue
from .figures import Figures
from .ledger import BEFORE_ANY, Ledger, Moment
from .news import Condition
from .plan import Plan
from .problems import Problem, one_line
from .room import STALL_SECONDS, Room
from .tasks import together

BOT = "random"
"""It plays a card whenever it can, so games end, and it thinks too little to delay other tables."""


class CardPlayer(Client):
    """`moment` is that of the last `state`, and outlasts a drop. It came at `reached_at`."""

    def __init__(self, venue: Venue, guest: Guest) -> None:
        super().__init__(venue, guest)
        self.state: Message = {}
        self.moment = BEFORE_ANY
        self.reached_at = 0.0

    @property
    def is_waiting(self) -> bool:
        return self.room.get("status") == "waiting"

    def on_message(self, message: Message) -> None:
        if message["type"] == "state":
            self.state = message
            if (moment := Moment(message["match"], message["version"])) != self.moment:
                self.moment, self.reached_at = moment, time.perf_counter()

    def on_drop(self) -> None:
        self.state = {}


class CardTable(Room[CardPlayer]):
    def __init__(self, plan: Plan, figures: Figures) -> None:
        super().__init__(plan, figures)
        self._game = GAMES[plan.game.slug]
        self._chance = Random()
        self._ledger = Ledger()
        self._checked_entries = plan.players
        self._last_ending = BEFORE_ANY
        self._is_between_matches = False

    def new_player(self, venue: Venue, guest: Guest) -> CardPlayer:
        return CardPlayer(venue, guest)

    async def begin(self) -> None:
        await self.news.until(self.is_everyone_in)
        answer = await self._host().request("start")
        if answer["type"] == "error" and not self._was_interrupted():
            raise Problem(f"The server won't start a match: {one_line(answer['message'])}")
        await self.news.until(lambda: all(player.state for player in self.players))

    async def keep_playing(self) -> None:
        # Tables that began together would otherwise move together.
        await asyncio.sleep(self._chance.uniform(0, min(self.plan.pause, self.plan.seconds / 2)))
        while True:
            if self._was_interrupted():
                await self.check()
            elif not await self._expect(self._is_agreed):
                continue
            elif self.players[0].is_waiting:
                await self._move_on("start", [self._host()])
            elif self.players[0].state["turn"] is None:
                await self._end_round()
            else:
                await self._take_turn()

    async def check(self) -> None:
        """No move is sent meanwhile, so each socket must show all that were acknowledged."""
        while True:
            await self.news.until(self.is_everyone_in)
            self._checked_entries = self._entries()
            await super().check()
            if not self._was_interrupted():
                break
        if not any(player.is_waiting for player in self.players):
            self._count_lost_after(min(player.moment for player in self.players))
        elif not self._is_between_matches:
            self._count_lost_after(BEFORE_ANY)

    async def stop_match(self) -> None:
        """A match that everyone has left would wait a month for them."""
        for player in self.players:
            if player.room and player.room["you"]["host"] and player.room["status"] == "playing":
                await player.request("end_match")

    def on_forgotten(self) -> None:
        self._count_lost_after(BEFORE_ANY)

    async def _take_turn(self) -> None:
        before, turn = self.players[0].moment, self.players[0].state["turn"]
        mover = next((one for one in self.players if one.room["seat"] == turn), None)
        if mover is None or (move := self._choose(mover)) is None:
            # A bot has the seat of someone who was away too long, and it will move.
            await self._expect(lambda: self.players[0].moment != before)
            return
        self._is_between_matches = False
        sent_at = time.perf_counter()
        answer = await mover.request("move", match=before.match, version=before.version, move=move)
        if answer["type"] == "error":
            await self._recover_from(answer)
            return
        made = Moment(before.match, answer["version"])
        self._ledger.note(made)
        if made.version != before.version + 1:
            self.figures.count_error("wrong_version")
        if await self._until_all_have(made):
            self.figures.count_move(max(one.reached_at for one in self.players) - sent_at)
        await asyncio.sleep(self.plan.pause)

    def _choose(self, mover: CardPlayer) -> Move | None:
        # Calls and catches are left out, since they race with the turn and may be held back.
        legal = [move for move in mover.state["legal"] if not self._game.is_aside(move)]
        if not legal:
            return None
        sight = Sight(mover.room["rules"], mover.room["seat"], mover.state["view"], legal)
        return self._game.bots[BOT](sight, self._chance) or self._chance.choice(legal)

    async def _until_all_have(self, made: Moment) -> bool:
        """The wait goes on through an outage, since that is what the players would sit through."""

        def all_have() -> bool:
            return all(player.moment >= made for player in self.players)

        if not await self._expect(all_have):
            await self.check()
        return all_have()

    async def _end_round(self) -> None:
        first = self.players[0]
        self._is_between_matches = bool(first.state["view"]["winners"])
        if first.moment != self._last_ending:
            self._last_ending = first.moment
            self.figures.count_round(ends_match=self._is_between_matches)
        await self._move_on("next", [one for one in self.players if one.room["seat"] is not None])

    async def _move_on(self, request: str, askers: list[CardPlayer]) -> None:
        first = self.players[0]

        def stage() -> tuple[Moment, bool]:
            return first.moment, first.is_waiting

        before = stage()
        answers = await together(asker.request(request) for asker in askers)
        refusal = next((answer for answer in answers if answer["type"] == "error"), None)
        # A deal waits for nobody who is out of the match, so their word may come after it.
        if refusal:
            was_interrupted = self._was_interrupted()
            await self.check()
            if stage() == before and not was_interrupted:
                await self._recover_from(refusal)
        else:
            await self._expect(lambda: stage() != before)

    async def _recover_from(self, refusal: Message) -> None:
        """After a drop the game may well have moved on. Otherwise the server is at fault."""
        if not self._was_interrupted():
            self.figures.count_refusal(refusal["code"])
            await asyncio.sleep(RESEND_SECONDS)
        await self.check()

    async def _expect(self, condition: Condition) -> bool:
        """Whether it came true, rather than a socket dropping or the table stalling."""
        if not await self.news.until(lambda: self._was_interrupted() or condition(), STALL_SECONDS):
            self.figures.count_error("stalled")
            await self.check()
            return False
        return not self._was_interrupted()

    def _is_agreed(self) -> bool:
        if any(player.is_waiting for player in self.players):
            return all(player.is_waiting for player in self.players)
        return all(one.state and one.moment == self.players[0].moment for one in self.players)

    def _was_interrupted(self) -> bool:
        """Whether any socket has dropped since the last check."""
        return not self.is_everyone_in() or self._entries() != self._checked_entries

    def _entries(self) -> int:
        return sum(player.entries for player in self.players)

    def _host(self) -> CardPlayer:
        return next((one for one in self.players if one.room["you"]["host"]), self.players[0])

    def _count_lost_after(self, latest: Moment) -> None:
        self.figures.count_lost(self._ledger.strike_after(latest))
