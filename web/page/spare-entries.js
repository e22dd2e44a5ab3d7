// Entries in the history for Back to use up before it leaves the site. Each holds its depth as its state.
// All are made in advance, since Chrome's Back skips any that a page adds in answer to Back.

/** @returns {number} */
function depthOfEntry() {
  return typeof history.state === "number" ? history.state : 0;
}

export class SpareEntries {
  /** @type {number} */
  #depth = depthOfEntry();
  /** @type {boolean} False on entries that a reload or Forward has reached, and that the game may yet want. */
  #areInUse = false;
  /** @type {boolean} `history.go` ends later, in a `popstate` that is not the visitor's. */
  isSteppingBack = false;

  /**
   * @param {number} wanted
   * @param {boolean} mayStepBack
   * @returns {void}
   */
  keep(wanted, mayStepBack) {
    if (this.isSteppingBack) return;
    if (wanted > 0) this.#areInUse = true;
    while (this.#depth < wanted) {
      history.pushState(this.#depth + 1, "");
      this.#depth++;
    }
    if (this.#depth > wanted && this.#areInUse && mayStepBack) {
      this.isSteppingBack = true;
      history.go(wanted - this.#depth);
    }
  }

  /**
   * Call at each `popstate`.
   * @returns {number} How many steps back the visitor took.
   */
  noteMove() {
    /** @type {number} */
    const steps = this.isSteppingBack ? 0 : Math.max(0, this.#depth - depthOfEntry());
    this.#depth = depthOfEntry();
    if (this.#depth === 0) this.#areInUse = false;
    this.isSteppingBack = false;
    return steps;
  }

  /** @returns {void} */
  leaveSite() {
    history.go(-this.#depth - 1);
  }
}
