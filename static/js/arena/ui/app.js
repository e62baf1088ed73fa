/** The arena's page: it joins the link, the play, the scene and the sound, and draws the rest. */

import { Controls } from "arena/input/controls.js";
import { join } from "arena/link/join.js";
import { Play } from "arena/play.js";
import { Sound } from "arena/sound/sound.js";
import { dropStaleDialog, syncDialog } from "arena/ui/dialogs.js";
import { Entrance } from "arena/ui/entrance.js";
import { Feed } from "arena/ui/feed.js";
import { Match } from "arena/ui/match.js";
import { screen } from "arena/ui/screen.js";
import { Stage } from "arena/ui/stage.js";
import { render } from "lit-html";
import { RoomClient } from "site/client.js";
import { Draft } from "site/draft.js";
import { gettext } from "site/i18n.js";
import { Moments } from "site/moments.js";
import { Upgrades } from "site/upgrades.js";
import { keepAudible, say } from "site/voice.js";

/** @import { Link, LinkListener, Wish } from "arena/link/join.js" */
/** @import { ArenaEvent, Hero, Snapshot } from "arena/types.js" */
/** @import { DialogName } from "arena/ui/dialogs.js" */
/** @import { SocketListener } from "site/socket.js" */
/** @import { ChatLine, Notice } from "site/types.js" */

export class ArenaApp {
  /** @type {DialogName | null} */
  dialog = null;
  /** @type {number | null} The player whom the dialog is about. */
  subject = null;
  unread = 0;
  /** The tray of reactions is unfolded. */
  reacting = false;
  /** Counts every change but a snapshot, so that a tick can skip what it leaves alone. */
  revision = 0;
  /** @type {Link | null} */
  link = null;
  sound = new Sound();
  moments = new Moments(() => this.redraw());
  feed = new Feed(() => this.redraw());
  draft = new Draft("chat-draft:arena");

  #root;
  #upgrades;
  #drawQueued = false;
  /** How the link tells the room's client what happens. */
  #toClient = /** @type {Omit<LinkListener, "onSeat" | "onSnapshot">} */ ({});

  /**
   * @param {HTMLElement} root
   * @param {HTMLCanvasElement} canvas
   * @param {import("arena/ui/types.js").ArenaPage} page Its room's part is filled in by joining.
   */
  constructor(root, canvas, page) {
    this.#root = root;
    this.page = page;
    this.play = new Play(
      page.constants,
      (input) => this.link?.input(input),
      (events) => this.#handOut(events),
    );
    this.match = new Match(this.feed);
    this.client = new RoomClient((listener) => this.#asSocket(listener), {
      onState: () => {},
      onChat: (line) => this.#heard(line),
      onReaction: (reaction) => this.feed.add(reaction),
      onChange: () => this.#roomChanged(),
    });
    const subject = () => {
      const { you, followed } = this.match;
      return { view: this.play.picture(), you, follow: followed?.id ?? null };
    };
    this.stage = new Stage(canvas, page, subject, () => this.redraw());
    this.entrance = new Entrance(this);
    this.controls = new Controls(this);
    this.#upgrades = page.exported ? null : new Upgrades(this);
    this.redraw();
  }

  get solo() {
    return this.link?.solo === true;
  }

  /** @param {Wish} wish */
  async join(wish) {
    this.link = await join(this.page, wish, {
      ...this.#toClient,
      onSeat: (id) => {
        this.match.you = id;
        this.play.seat(id);
        this.redraw();
      },
      onSnapshot: (snapshot) => this.#take(snapshot),
      onMessage: (message) => {
        if (message.type !== "restarted") this.#toClient.onMessage(message);
        else this.announce(gettext("The server was interrupted, so the match started afresh."));
      },
    });
    if (!this.solo) this.client.comeBackToWatch(wish.watch === true);
  }

  /**
   * Send a request, and show the reason if it is refused.
   * @param {string} type
   * @param {Record<string, unknown>} [fields]
   */
  async ask(type, fields) {
    const refusal = await this.client.ask(type, fields);
    if (refusal) this.refuse(refusal.message);
    return refusal;
  }

  /** @param {string} reason */
  refuse(reason) {
    this.moments.notify(reason);
    say(reason);
  }

  /** @param {string} news */
  announce(news) {
    this.moments.announce(news);
    say(news);
  }

  /**
   * @param {DialogName | null} dialog
   * @param {number | null} [subject]
   */
  open(dialog, subject = null) {
    this.dialog = dialog;
    this.subject = subject;
    if (dialog) this.controls.release();
    if (dialog === "hero" && this.match.me) this.entrance.hero = this.match.me.hero;
    if (dialog === "chat") this.unread = 0;
    this.moments.notify("");
  }

  /** @param {boolean} shown */
  showReactions(shown) {
    this.reacting = shown;
    this.redraw();
  }

  toggleSound() {
    this.sound.muted = !this.sound.muted;
    this.redraw();
  }

  /** @param {Hero} hero Take a seat or queue for one as this class, or change to it. */
  async sit(hero) {
    if (hero !== this.match.me?.hero && (await this.ask("sit", { class: hero }))) return;
    this.entrance.rememberHero();
    this.link?.url.searchParams.set("class", hero);
    this.client.comeBackToWatch(false);
    this.open(null);
  }

  async leaveQueue() {
    if (!(await this.ask("leave"))) this.client.comeBackToWatch(true);
  }

  async leave() {
    await this.client.ask("leave");
    this.link?.close();
    this.entrance.forgetRoom();
    // The Back button may bring this page back just as it was left.
    addEventListener("pageshow", () => location.reload());
    location.assign(this.page.home ?? location.pathname);
  }

  redraw() {
    this.revision += 1;
    this.#drawSoon();
  }

  /** Draw once, however many changes come before the current task ends. */
  #drawSoon() {
    if (this.#drawQueued) return;
    this.#drawQueued = true;
    queueMicrotask(() => {
      this.#drawQueued = false;
      dropStaleDialog(this);
      const doorstep = this.#root.querySelector(":scope > .arriving");
      render(screen(this), this.#root);
      doorstep?.remove();
      syncDialog(this);
      keepAudible();
      if (!this.solo) this.#upgrades?.afterDraw();
    });
  }

  /**
   * The room's client is made before there is a link.
   * @param {SocketListener} listener
   */
  #asSocket(listener) {
    const onDrop = (/** @type {number | null} */ wait) => {
      if (this.client.connected) say(gettext("connection lost — retrying"));
      listener.onDrop(wait, 0);
    };
    this.#toClient = { ...listener, onDrop };
    const link = () => this.link;
    return {
      get url() {
        return link()?.url ?? new URL(location.href);
      },
      /** @type {Link["request"]} */
      request: async (type, fields) => link()?.request(type, fields) ?? { type: "ack" },
      check: () => link()?.retry(),
    };
  }

  /** @param {Snapshot} snapshot */
  #take(snapshot) {
    this.match.take(snapshot.view);
    this.play.take(snapshot);
    this.sound.follow(snapshot.view);
    this.controls.onTick();
    if (this.match.me) this.entrance.arrivedAs(this.match.me.hero);
    if (!document.hidden) this.#drawSoon();
  }

  /** @param {ArenaEvent[]} events */
  #handOut(events) {
    const { view, you } = this.match;
    if (!view) return;
    this.stage.show(events);
    this.sound.hear(events, view, you);
    this.match.hear(events);
  }

  #roomChanged() {
    if (this.client.closeCode !== null) {
      this.entrance.forgetRoom();
      this.stage.stop();
    } else if (this.client.room) {
      this.entrance.rememberRoom();
    }
    this.redraw();
  }

  /** @param {ChatLine | Notice} line */
  #heard(line) {
    this.feed.add(line);
    if (line.type === "chat" && this.dialog !== "chat") this.unread += 1;
  }
}
