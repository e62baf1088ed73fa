/** The shapes that the arena's modules hand each other. */

/** @typedef {"knight" | "archer" | "mage" | "demon"} Hero A class. */
/** @typedef {"speed" | "shield" | "double"} Effect */
/** @typedef {"lobby" | "countdown" | "playing" | "game_over"} Phase */
/** @typedef {{x: number, z: number}} Spot */

/**
 * @typedef {object} Attack
 * @property {number} range
 * @property {number | null} arc A cosine, or null for all around.
 * @property {number} to_enemy
 * @property {number} to_player
 * @property {number} cooldown
 */

/**
 * @typedef {object} Options
 * @property {number} min_players
 * @property {number} max_players
 * @property {number} target_score
 * @property {number} duration_seconds
 */

/**
 * game/engines/arena/constants.json, which the page carries. Timers are in ticks of `tick_ms`.
 * @typedef {object} Constants
 * @property {number} tick_ms
 * @property {number} half_width
 * @property {number} spawn_half_width
 * @property {number} countdown
 * @property {{hp: number, step: number, immunity: number, push: number}} player
 * @property {Record<"count" | "hp" | "step" | "reach" | "damage" | "cooldown", number>} enemy
 * @property {{count: number, points: number}} orb
 * @property {number} pickup_distance
 * @property {Record<Effect, number>} effects
 * @property {number} power_up_hidden
 * @property {number} least_move
 * @property {Attack} melee
 * @property {Record<Hero, Attack>} skills
 * @property {string[]} colors
 * @property {Options} options The defaults.
 */

/**
 * Timers are the milliseconds left, and 0 when they are not running.
 * @typedef {object} PlayerView
 * @property {number} id
 * @property {string} name
 * @property {Hero} hero
 * @property {string} color Such as "#ff8a65".
 * @property {number} x
 * @property {number} z
 * @property {number} faceX
 * @property {number} faceZ
 * @property {number} hp 0 is dead.
 * @property {number} score
 * @property {boolean} moving
 * @property {boolean} blocking
 * @property {number} seq The last input that the simulation took, modulo 256.
 * @property {number} meleeMs
 * @property {number} skillMs
 * @property {number} immuneMs
 * @property {Record<Effect, number>} effectMs
 */

/** @typedef {Spot & {faceX: number, faceZ: number, hp: number}} EnemyView */
/** @typedef {Spot & {effect: Effect, visible: boolean}} PowerUpView */
/** @typedef {{id: number, name: string, hero: Hero, color: string, score: number, won: boolean}} Standing */

/**
 * The arena at one moment.
 * @typedef {object} View
 * @property {number} tick Counts every tick since the simulation began.
 * @property {number} tickMs
 * @property {Options} options
 * @property {Phase} phase
 * @property {number} countdownMs
 * @property {number | null} timeLeftMs Null when untimed.
 * @property {PlayerView[]} players In join order.
 * @property {EnemyView[]} enemies
 * @property {Spot[]} orbs
 * @property {PowerUpView[]} powerUps
 * @property {Standing[]} standings How the match ended, in join order. Empty until `game_over`.
 */

/**
 * | kind | what happened | has |
 * |---|---|---|
 * | spawn, melee, skill | | player |
 * | hurt | HP fell | player, amount, and `by` or `enemy` |
 * | blocked, absorbed, death | a guard held; a shield was spent; HP reached 0 | player, and `by` or `enemy` |
 * | enemy_attack | | enemy, player |
 * | enemy_hurt, enemy_death | | enemy, by; `amount` with the first |
 * | orb | it was taken | player, amount |
 * | speed, shield, double | it was taken | player |
 * | reset | a new match is set up | |
 * @typedef {object} ArenaEvent
 * @property {string} kind
 * @property {number} x Where it happened.
 * @property {number} z
 * @property {number | null} player An id.
 * @property {number | null} enemy An index.
 * @property {number | null} by The id of the player who struck.
 * @property {number} amount
 */

/** @typedef {{view: View, events: ArenaEvent[]}} Snapshot One tick. */

/**
 * What the player is holding down.
 * @typedef {{x: number, z: number, block: boolean}} Hold
 */

/** @typedef {Hold & {type: "input", seq: number, attack: boolean, skill: boolean}} InputMessage */

export {};
