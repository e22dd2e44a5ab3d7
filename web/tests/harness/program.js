// The built program: as a server on loopback, and as a window on a screen of its own.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

import { DIST } from "./host.js";

/**
 * @typedef {import("node:test").TestContext} TestContext
 * @typedef {import("node:child_process").ChildProcess} ChildProcess
 */

/** scripts/test-web builds it. */
const PROGRAM = process.env.GARDEN_PROGRAM;

/** A home folder, and the processes that use it. All go when the test ends. */
class Machine {
  /** @type {ChildProcess[]} */
  #running = [];

  /** @param {TestContext} t */
  static async start(t) {
    const machine = new Machine();
    machine.home = await mkdtemp(path.join(tmpdir(), "garden-home-"));
    t.after(async () => {
      await machine.killAll();
      await rm(machine.home, { recursive: true, force: true });
    });
    return machine;
  }

  /**
   * @param {string[]} command
   * @param {Record<string, string>} [variables]
   */
  run([program, ...args], variables = {}) {
    const env = { HOME: this.home, PATH: process.env.PATH, ...variables };
    this.#running.push(spawn(program, args, { env, cwd: this.home, stdio: ["ignore", "pipe", "ignore"] }));
    return this.#running.at(-1);
  }

  async killAll() {
    for (const child of this.#running.splice(0).reverse()) {
      // Xvfb must tidy its lock away.
      if (child.kill(child.spawnfile === PROGRAM ? "SIGKILL" : "SIGTERM")) await once(child, "exit");
    }
  }
}

/** @param {ChildProcess} child */
async function firstLine(child) {
  for await (const line of createInterface(child.stdout)) {
    child.stdout.resume();
    return line;
  }
  throw new Error(`${child.spawnargs.join(" ")} ended without a word`);
}

/** @param {TestContext} t */
export async function startServer(t) {
  const machine = await Machine.start(t);
  const serve = (port) => firstLine(machine.run([PROGRAM, "serve", "--listen", `127.0.0.1:${port}`, "--site", DIST]));
  const { port } = new URL((await serve(0)).split(" ").at(-1));
  return { port, kill: () => machine.killAll(), comeBack: () => serve(port) };
}

/**
 * @param {TestContext} t
 * @param {string[]} args
 */
export async function openWindow(t, args) {
  const machine = await Machine.start(t);
  const screen = machine.run(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-noreset"]);
  const variables = { DISPLAY: `:${await firstLine(screen)}`, ALSA_CONFIG_PATH: "/dev/null" };
  machine.run([PROGRAM, ...args], { ...variables, NANCYS_GARDEN_OUTLINE: "outline.json" });
  const xdotool = (...words) => promisify(execFile)("xdotool", words.map(String), { env: { ...process.env, ...variables } });
  return {
    display: variables.DISPLAY,
    xdotool,
    outline: () => readFile(path.join(machine.home, "outline.json"), "utf8").then(JSON.parse, () => undefined),
    /** @param {[number, number]} at */
    pointAt: (at) => xdotool("mousemove", ...at.map(Math.round), "click", 1),
  };
}
