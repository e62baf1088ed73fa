/** Starts the motion of a move. */

/** @import { GameEvent } from "site/types.js" */
/** @import { Controls } from "skipbo/controls.js" */
/** @import { Table } from "skipbo/types.js" */

export class Motion {
  /** @param {Controls} controls */
  constructor(controls) {
    this.controls = controls;
  }

  /**
   * Call it while the old table is still on the screen.
   * @param {Table} table
   * @param {GameEvent[]} events
   */
  update(table, events) {
    for (const { type, seat } of events) if (type === "turned_up") table.flash(seat, "float", "−1");
  }
}
