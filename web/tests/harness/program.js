// The built program: as a server on loopback, and as a window on a screen of its own.

import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";

import { DIST } from "./host.js";
import { firstLine, Machine } from "./machine.js";

/** @typedef {import("node:test").TestContext} TestContext */

/** scripts/test-web builds it. */
export const PROGRAM = process.env.GARDEN_PROGRAM;

/**
 * @param {TestContext} t
 * @param {string[]} [command] All but where to listen.
 */
export async function startServer(t, command = [PROGRAM, "serve", "--site", DIST]) {
  const machine = await Machine.start(t);
  const serve = (port) => firstLine(machine.run([...command, "--listen", `127.0.0.1:${port}`]));
  const { port } = new URL((await serve(0)).split(" ").at(-1));
  return { port, kill: () => machine.killAll(), comeBack: () => serve(port) };
}

/**
 * @param {TestContext} t
 * @param {string[]} args
 * @param {string} [program]
 * @param {Record<string, string>} [more] Environment variables.
 */
export async function openWindow(t, args, program = PROGRAM, more = {}) {
  const machine = await Machine.start(t);
  const variables = await machine.addScreen();
  machine.run([program, ...args], { ...variables, ...more, NANCYS_GARDEN_OUTLINE: "outline.json" });
  const xdotool = (...words) => promisify(execFile)("xdotool", words.map(String), { env: { ...process.env, ...variables } });
  return {
    display: variables.DISPLAY,
    xdotool,
    outline: () => readFile(path.join(machine.home, "outline.json"), "utf8").then(JSON.parse, () => undefined),
    /** @param {[number, number]} at */
    pointAt: (at) => xdotool("mousemove", ...at.map(Math.round), "click", 1),
  };
}
