// What a visit's first screens show, which is fetched beside the wasm. src/window/tests/first_sprites.rs holds both lists true.

/** @type {string[]} */
export const AT_HOME = [];

/** @type {string[]} From the roll-off to the first roll, for a link to a game of two. */
export const IN_A_GAME = [];
