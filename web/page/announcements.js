// What a screen reader says.

const LINES_KEPT = 50;

const region = document.getElementById("announcements");

/**
 * Adds a line instead of replacing the last, which may not have been spoken yet.
 * @param {string} text
 */
export function announce(text) {
  const line = document.createElement("p");
  line.textContent = text;
  region.append(line);
  if (region.childElementCount > LINES_KEPT) region.firstElementChild.remove();
}
