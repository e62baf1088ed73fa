"""An arena: everyone runs about and fights, and each input is timed until a snapshot shows it."""

import asyncio
import math
import time
from collections import deque
from itertools import cycle
from random import Random

from game.engines.arena import HEROES

from .api import Guest
from .client import RESEND_SECONDS, Client, Message, Venue
from .figures import Figures
from .plan import Plan
from .room import STALL_SECONDS, Room
from .snapshots import Glimpse, Reader
from .tasks import together

INPUTS_A_SECOND = (10, 20)
"""A page sends one when the stick moves, and 20 at most."""
BUTTON_ODDS = {"attack": 0.15, "skill": 0.04, "block": 0.05}
ROAMING_RANGE = 25
NEAR_ENOUGH = 2
SEQ_MODULUS = 256
"""More than the inputs sent before a stall is called, so an echo can mean only one of them."""


class Fighter(Client):
    """`seen` is from the last snapshot, and None while there is no figure to steer."""

    def __init__(self, venue: Venue, guest: Guest, hero: str, *, is_captain: bool) -> None:
        super().__init__(venue, guest, f"?class={hero}")
        self.seen: Glimpse | None = None
        self._is_captain = is_captain
        self._reader = Reader(guest.id)
        self._chance = Random()
        self._goal = self._somewhere()
        self._seq = 0
        self._unechoed: deque[tuple[int, float]] = deque()
        self._phase = ""

    def on_bytes(self, frame: bytes) -> None:
        before, self.seen = self.seen, self._reader.read(frame)
        if self.seen is None:
            return
        if before is None:
            # Counting on from there, an old number can't be taken for word of a new input.
            self._seq = self.seen.seq
            self._unechoed.clear()
        elif self.seen.seq != before.seq:
            self._count_inputs_up_to(self.seen.seq)
        if self._is_captain and self.seen.phase == "game_over" != self._phase:
            self.venue.figures.count_round(ends_match=True)
        self._phase = self.seen.phase

    def on_message(self, message: Message) -> None:
        if message["type"] == "restarted":
            self.seen = None
            self.venue.figures.arena_restarts += self._is_captain

    def on_drop(self) -> None:
        self.seen = None

    async def fight(self) -> None:
        gap = 1 / self._chance.uniform(*INPUTS_A_SECOND)
        due = time.perf_counter() + self._chance.uniform(0, gap)
        while True:
            await asyncio.sleep(due - time.perf_counter())
            await self._act()
            # A page that was held up doesn't make up for it with a burst.
            due = max(due + gap, time.perf_counter() + gap / 2)

    async def _act(self) -> None:
        news, seen = self.venue.news, self.seen
        if news.failure:
            raise news.failure
        if not self.room:
            await news.until(lambda: self.room)
        elif seen is None:
            if not await news.until(lambda: self.seen or not self.room, STALL_SECONDS):
                self._give_up()
        elif self._unechoed and time.perf_counter() - self._unechoed[0][1] > STALL_SECONDS:
            self._give_up()
        elif seen.phase == "game_over" and self._is_captain:
            await self._ask_to_play("next", seen)
        elif seen.phase == "playing" and seen.hp == 0:
            await self._ask_to_play("respawn", seen)
        else:
            await self._steer(seen)

    async def _steer(self, seen: Glimpse) -> None:
        if math.dist(self._goal, (seen.x, seen.z)) < NEAR_ENOUGH:
            self._goal = self._somewhere()
        heading = math.atan2(self._goal[0] - seen.x, self._goal[1] - seen.z)
        heading += self._chance.gauss(0, 0.3)
        stick = {"x": round(math.sin(heading), 3), "z": round(math.cos(heading), 3)}
        buttons = {name: self._chance.random() < odds for name, odds in BUTTON_ODDS.items()}
        self._seq += 1
        self._unechoed.append((self._seq % SEQ_MODULUS, time.perf_counter()))
        await self.send({"type": "input", "seq": self._seq, **stick, **buttons})

    async def _ask_to_play(self, request: str, seen: Glimpse) -> None:
        answer = await self.request(request)
        # The match may have ended, or begun again, since the snapshot that prompted this.
        if answer["type"] == "error" and answer["code"] != "not_allowed":
            self.venue.figures.count_refusal(answer["code"])
        await self.venue.news.until(
            lambda: not self.seen or (self.seen.phase, self.seen.hp) != (seen.phase, seen.hp),
            RESEND_SECONDS,
        )

    def _count_inputs_up_to(self, echo: int) -> None:
        """A tick may take several inputs, and its snapshot names only the last."""
        now = time.perf_counter()
        taken = next((at for at, (seq, _) in enumerate(self._unechoed, 1) if seq == echo), 0)
        for _input in range(taken):
            self.venue.figures.count_move(now - self._unechoed.popleft()[1])

    def _give_up(self) -> None:
        self.venue.figures.count_error("stalled")
        self.hang_up()

    def _somewhere(self) -> tuple[float, float]:
        x, z = (self._chance.uniform(-ROAMING_RANGE, ROAMING_RANGE) for _axis in range(2))
        return x, z


class ArenaRoom(Room[Fighter]):
    def __init__(self, plan: Plan, figures: Figures) -> None:
        super().__init__(plan, figures)
        self._heroes = cycle(HEROES)

    def new_player(self, venue: Venue, guest: Guest) -> Fighter:
        """The first is the captain, who counts the matches and asks for the next."""
        return Fighter(venue, guest, next(self._heroes), is_captain=not self.players)

    async def begin(self) -> None:
        """An arena starts by itself. Nobody moves in its countdown, which would flatter it."""
        begun = ("playing", "game_over")
        await self.news.until(
            lambda: all(one.seen and one.seen.phase in begun for one in self.players)
        )

    async def keep_playing(self) -> None:
        await together(player.fight() for player in self.players)
