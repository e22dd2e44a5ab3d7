// How far the visitor has zoomed the browser. No browser says, so it is inferred; docs/page.md has the limits.

import { send } from "./messages.js";
import { onRealRatioChange, realRatio } from "./pixel-ratio.js";

/** @typedef {{ratio: number, width: number, height: number}} View The size is in CSS pixels. */

const CHROMIUM_STEPS = [0.25, 1 / 3, 0.5, 2 / 3, 0.75, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3, 4, 5];
/** Both sides together, on any desktop. */
const WIDEST_BORDERS = 40;

const isHandheld = matchMedia("(hover: none) and (pointer: coarse)").matches;

let view = look();
let factor = zoomAgainstFrame() ?? 1;

export function zoom() {
  return isHandheld ? 1 : Math.round(factor * 100) / 100;
}

export function tellGameWhenZoomed() {
  addEventListener("resize", update);
  onRealRatioChange(update);
}

function update() {
  const [before, earlierView] = [zoom(), view];
  view = look();
  factor = zoomAgainstFrame() ?? factor * zoomBetween(earlierView, view);
  if (zoom() !== before) send({ kind: "zoomed" });
}

/** @returns {View} */
function look() {
  return { ratio: realRatio(), width: innerWidth, height: innerHeight };
}

/**
 * Chromium gives the window's outer size unzoomed, which shows a zoom that was set before the page loaded.
 * A side panel also narrows the page, so the height and the pixel ratio must agree.
 * @returns {number | undefined}
 */
function zoomAgainstFrame() {
  if (!("chrome" in window) || window !== top) return undefined;
  return CHROMIUM_STEPS.find((step) => {
    const borders = outerWidth - view.width * step;
    const fitsFrame = borders > -2 * step && borders < WIDEST_BORDERS && (view.height - 2) * step < outerHeight;
    // Monitors are scaled from 100% up, in quarters.
    const quarters = (4 * view.ratio) / step;
    return fitsFrame && quarters > 3.99 && Math.abs(quarters - Math.round(quarters)) < 0.01;
  });
}

/**
 * A zoom changes the ratio and keeps the device pixels. A denser monitor keeps the CSS pixels instead.
 * @param {View} before
 * @param {View} after
 */
function zoomBetween(before, after) {
  const rounding = 2 * Math.max(1, before.ratio, after.ratio);
  const isKept = (side) => Math.abs(after[side] * after.ratio - before[side] * before.ratio) <= rounding;
  return isKept("width") && isKept("height") ? after.ratio / before.ratio : 1;
}
