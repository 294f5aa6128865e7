/** The Solve view without a browser: its real work and controller, on real Python. */
import { vi } from "vitest";
import type { Engine } from "../../src/engine/engine";
import english from "../../src/generated/examples/en.json";
import { say } from "../../src/messages/say";
import { Controller, type Services } from "../../src/solve/controller";
import { Display } from "../../src/solve/display";
import { headlineOf } from "../../src/solve/headline";
import type { SolveAction } from "../../src/solve/reducer";
import { solveWork } from "../../src/solve/work";
import { historyOf } from "../../src/work/history";
import { Work } from "../../src/work/work";

export const inEnglish = solveWork(english);

export class Solving {
  readonly work = new Work(inEnglish, {
    save() {},
    keepReplaced: (state) => this.replaced.push(state),
  });
  /** What the library would keep. */
  readonly replaced = [];
  readonly controller: Controller;

  constructor(
    private readonly engine: Engine,
    private readonly services: Partial<Services> = {},
    saved?: object,
  ) {
    if (saved) this.work.resume(historyOf(saved));
    this.controller = new Controller(this.work, { engine, ...services } as Services);
  }

  get state() {
    return this.work.state.value;
  }

  get display() {
    return new Display(this.state, this.controller.found.value);
  }

  get headline(): string[] {
    return headlineOf(this.controller, this.display).map((part) => say(part));
  }

  async do(...actions: SolveAction[]): Promise<this> {
    for (const action of actions) {
      this.work.dispatch(action);
      await this.settled();
    }
    return this;
  }

  grid = (text: string) => this.do({ type: "typeGrid", text });
  words = (text: string) => this.do({ type: "typeWords", text });
  choose = (options: object) => this.do({ type: "choose", options });

  undo() {
    this.work.undo();
    return this.settled();
  }

  reloaded() {
    return new Solving(
      this.engine,
      this.services,
      JSON.parse(JSON.stringify(this.state)),
    ).settled();
  }

  async settled(): Promise<this> {
    const { reading, search, picture, check, guess, gridTable, wordsTable } = this.controller;
    const tasks = [reading, search, picture, check, guess, gridTable, wordsTable];
    const idle = () => tasks.every(({ status }) => status.value !== "running");
    await vi.waitUntil(idle, { interval: 2, timeout: 30_000 });
    return this;
  }
}
