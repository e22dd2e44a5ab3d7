// What a visit's first screens show, which is fetched beside the wasm. src/window/tests/first_sprites.rs holds both lists true.

/** @type {string[]} */
export const AT_HOME = [
  "butterfly", "cloud", "door-album", "door-daily", "door-online", "door-together", "door-tour", "fence", "hedge",
  "hills", "icon-globe", "icon-help", "icon-menu", "lawn", "lawn-daisy", "lawn-patch", "logo", "nancy",
  "rabbit-munch", "sky", "sun-rays", "toadstool", "tuft", "watering-can",
];

/** @type {string[]} From the roll-off to the first roll, for a link to a game of two. */
export const IN_A_GAME = [
  "arrow", "badge-tick", "bubble-tail", "burrow", "butterfly", "cloud", "die-body", "die-line", "edging-post",
  "edging-rail", "emblem-poppy", "fence", "finish-flag", "head-frog-calm", "head-ladybird-calm",
  "head-ladybird-delighted", "hedge", "hills", "icon-dice", "icon-flower", "icon-hint", "icon-menu", "icon-rabbit",
  "icon-tree", "icon-undo", "icon-wide", "lawn", "lawn-daisy", "lawn-patch", "nancy-point", "pips-1", "pips-2",
  "pips-3", "pips-5", "pips-6", "pointer", "portrait-frog-calm", "portrait-ladybird-calm", "portrait-nancy-calm",
  "rabbit-asleep", "ribbon-end", "sky", "soil-a", "soil-b", "sun-rays", "toadstool", "track-stone", "tuft",
  "watering-can",
];
