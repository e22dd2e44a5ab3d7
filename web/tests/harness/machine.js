// A home folder, and the processes that use it. All go when the test ends.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";

/** @typedef {import("node:child_process").ChildProcess} ChildProcess */

export class Machine {
  /** @type {ChildProcess[]} */
  #running = [];

  /** @param {import("node:test").TestContext} t */
  static async start(t) {
    const machine = new Machine();
    machine.home = await mkdtemp(path.join(tmpdir(), "garden-home-"));
    t.after(async () => {
      await machine.killAll();
      await rm(machine.home, { recursive: true, force: true, maxRetries: 5 });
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

  /** Gives the variables that put a program on it, with no sound device. */
  async addScreen() {
    const screen = this.run(["Xvfb", "-displayfd", "1", "-screen", "0", "1296x920x24", "-noreset"]);
    return { DISPLAY: `:${await firstLine(screen)}`, ALSA_CONFIG_PATH: "/dev/null" };
  }

  async killAll() {
    for (const child of this.#running.splice(0).reverse()) {
      // Xvfb must tidy its lock away.
      if (child.kill(child.spawnfile === "Xvfb" ? "SIGTERM" : "SIGKILL")) await once(child, "exit");
    }
  }
}

/** @param {ChildProcess} child */
export async function firstLine(child) {
  for await (const line of createInterface(child.stdout)) {
    child.stdout.resume();
    return line;
  }
  throw new Error(`${child.spawnargs.join(" ")} ended without a word`);
}
