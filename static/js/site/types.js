/**
 * What the server sends, and the interface between the room and a game's board.
 *
 * A card game is a folder named after its slug whose `board.js` exports `createBoard(): Board`,
 * with its styles in `css/SLUG/board.css`. The room does everything else.
 */

/** @typedef {import("lit-html").TemplateResult} Markup */

/**
 * A game's half of the page.
 * @typedef {object} Board
 * @property {(table: Table) => Markup} render The zones of the table, as children of its grid.
 * @property {(table: Table, events: GameEvent[]) => void} update Called once for each new state,
 *   before it is drawn. `events` is empty after a refresh or a reconnect.
 * @property {(table: Table, event: GameEvent) => string | null} describe A sentence for the log.
 * @property {(table: Table) => Standing} standing
 * @property {(table: Table) => RoundResult | null} result Null while the round is played.
 * @property {(table: Table, events: GameEvent[]) => import("site/sound.js").Cue[]} cues
 * @property {import("site/access-types.js").Access} access
 */

/**
 * A way of following the room besides looking at it, such as sound, speech or the keyboard.
 * @typedef {object} Sense
 * @property {(table: Table, events: GameEvent[]) => void} [onState] After the board's `update`.
 * @property {(line: ChatLine | Notice) => void} [onChat]
 * @property {(reaction: Reaction) => void} [onReaction]
 * @property {(reason: string) => void} [onRefusal]
 * @property {() => void} [beforeDraw]
 * @property {() => void} [afterDraw]
 */

/**
 * All that a board is told, and all that it may do.
 * @template [View=any]
 * @typedef {object} Table
 * @property {number | null} seat Yours, or null for a watcher.
 * @property {Seat[]} seats
 * @property {Record<string, string | number | boolean>} rules
 * @property {View} view
 * @property {string[]} legal Your moves; empty while offline.
 * @property {Clock | null} clock
 * @property {boolean} paused
 * @property {(seat: number) => Flash[]} flashesAt
 * @property {(seat: number, kind: Flash["kind"], content: Flash["content"]) => void} flash
 * @property {(move: string) => Promise<Refusal | null>} move Shows a refusal in the status line.
 * @property {(text: string) => void} notify Shows `text` in the status line for a moment.
 * @property {(prompt: string, yourTurn: boolean) => Markup} status The status line.
 * @property {() => Markup} watching What a watcher gets in place of a player's buttons.
 * @property {() => void} redraw
 */

/**
 * @typedef {object} Standing
 * @property {number} round
 * @property {number[]} scores
 * @property {number} target The total that ends the match; 0 for a single round.
 * @property {boolean} lowestWins
 * @property {boolean} [lastLeftWins]
 * @property {number[]} cardsLeft How many each seat must still be rid of.
 * @property {{rank: number, label: string}[]} [race] In place of `cardsLeft`, where a seat can leave
 *   a round. The lowest rank leads.
 * @property {number[]} [eliminated] The seats that are out of the match, the first to go first.
 * @property {number[] | null} [places] Each seat's in the match, once that is over.
 */

/**
 * @typedef {object} RoundResult
 * @property {number[]} winners Of the match once it is over, else of the round: every seat of
 *   each side that won.
 * @property {ResultRow[]} rows One for each seat.
 * @property {(number | null)[] | null} [places] Each seat's in the round, if the rules rank them.
 * @property {string} [note] A sentence for a round that ended oddly, as in a stalemate.
 */

/**
 * @typedef {object} ResultRow
 * @property {Markup | null} cards What the seat was left with, if there is anything to show.
 * @property {string} text The same in a few words: "23 points", "12 cards left", "Went out".
 * @property {number} [behind] How far it was from going out, which orders equal totals.
 * @property {number} gained What the round added to the seat's total.
 */

/**
 * @typedef {object} Page
 * @property {string} code
 * @property {string} game
 * @property {string} gameName
 * @property {string} socket
 * @property {boolean} [hotSeat] Everyone plays on this device.
 * @property {string} invite
 * @property {string} qr
 * @property {string} settings
 * @property {string} home
 * @property {string} tv
 * @property {string} history The room's scoreboard and past matches.
 * @property {string} howToPlay
 * @property {string} newRoom The form that creates a room for this game, by its official rules.
 * @property {string} another The form that seats one more player from this browser.
 * @property {string} query Empty, or `?as=ID`: which of this browser's players this tab is.
 * @property {{slug: string, name: string, rules: Room["rules"]}[]} games Each with its first preset.
 * @property {{level: string, label: string}[]} botLevels
 * @property {{name: string, label: string}[]} avatars
 */

/**
 * @typedef {object} Seat
 * @property {number | null} id Its person's, even after they have left it to a bot.
 * @property {string} name
 * @property {string} avatar
 * @property {boolean} bot
 * @property {string | null} level A bot's.
 * @property {boolean} connected
 * @property {boolean} ready
 * @property {number} wins
 * @property {boolean} host
 * @property {number | null} team Its place in the room's `teams`.
 * @property {boolean} covered A bot plays for this person.
 * @property {boolean} resting Covered on request.
 * @property {number | null} away_until When the room stops waiting, by this device's clock.
 * @property {boolean} muted
 * @property {boolean} can_take
 */

/**
 * @typedef {object} Watcher
 * @property {number} id
 * @property {string} name
 * @property {string} avatar
 * @property {boolean} muted
 * @property {number | null} queued
 */

/**
 * @typedef {object} Room
 * @property {string} game
 * @property {"waiting" | "playing" | "finished" | "expired"} status
 * @property {number | null} seat
 * @property {number | null} host
 * @property {Seat[]} seats
 * @property {Watcher & {host: boolean, saw_hands: boolean}} you
 * @property {number} capacity
 * @property {number} turn_seconds
 * @property {Watcher[]} watchers
 * @property {number} screens How many TVs show the room.
 * @property {number[][]} teams The seats that play together.
 * @property {boolean} teaching Watchers see every hand.
 * @property {boolean} public
 * @property {boolean} locked
 * @property {boolean} bot_seats_open
 * @property {boolean} can_pause
 * @property {string | null} paused_by
 * @property {string | null} cannot_start
 * @property {{at: number | null, bots: number} | null} bot_offer `at` is by this device's clock.
 * @property {string | null} preset
 * @property {Record<string, string | number | boolean>} rules
 * @property {Rule[]} rule_list
 * @property {number} now
 */

/**
 * @typedef {object} Rule
 * @property {string} key
 * @property {string} label
 * @property {string} group The heading that it stands under, if any.
 * @property {string} value In words.
 * @property {string} help
 * @property {boolean} changed From the official rules.
 * @property {boolean} applies False while a rule that it needs is off.
 */

/**
 * @typedef {object} State
 * @property {number} match
 * @property {number} version
 * @property {any} view
 * @property {string[]} legal
 * @property {GameEvent[]} events
 * @property {number | null} turn
 * @property {number | null} deadline
 * @property {number | null} frozen What is left on the clock of a paused match.
 * @property {number | null} ends_at When the match's time is up, by this device's clock.
 * @property {number | null} time_left What is left of that time while it stands still.
 * @property {number | null} stalls_at When a slow seat may go to a bot, by this device's clock.
 * @property {number} now
 */

/**
 * @typedef {object} ChatLine
 * @property {"chat"} type
 * @property {number} line
 * @property {string} name
 * @property {string} avatar
 * @property {string} text
 * @property {string} at
 * @property {number | null} player
 * @property {number | null} seat
 * @property {boolean} past
 */

/**
 * @typedef {object} Reaction
 * @property {"thumbs" | "laugh" | "wow" | "cry" | "angry" | "clap"} reaction
 * @property {string} name
 * @property {number | null} seat
 */

/** @typedef {{type: "notice", line: number, text: string, past: boolean, strikes?: number | null}} Notice */
/** @typedef {{type: string} & Record<string, any>} GameEvent */
/** @typedef {{type: string} & Record<string, any>} Message */
/** @typedef {{code: string, message: string}} Refusal */
/** @typedef {{left: number, total: number, frozen: boolean}} Clock In ms, as of the latest state. */
/** @typedef {{seat: number, kind: "float" | "stamp" | "bubble", content: string | Markup}} Flash */

export {};
