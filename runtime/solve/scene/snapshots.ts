import type { Stage } from "../../scene/code.js";
import { between, type Figure, type Values } from "../../scene/figure.js";
import type { Game } from "../../scene/game.js";
import type { Move, Prompt } from "../../scene/move.js";
import type { Fields, Value } from "../../value.js";
import type { Layout, SolvingCode } from "./code.js";

/** A game's stack as it stood. A move changes as it runs, so its place is kept beside it. */
export class Frames {
  readonly all: readonly { frame: Move | Prompt; part: number; ran: boolean; result: Value }[];

  constructor(stack: Game["stack"]) {
    this.all = stack.map((frame) =>
      frame.reason === "move"
        ? { frame, part: frame.part, ran: frame.ran, result: frame.result }
        : { frame, part: 0, ran: false, result: null },
    );
  }

  restore(stack: Game["stack"]): void {
    for (const { frame, part, ran, result } of this.all) {
      stack.push(frame);
      if (frame.reason !== "move") continue;
      frame.part = part;
      frame.ran = ran;
      frame.result = result;
    }
  }
}

/** All that changes in a game. Games whose slots are equal go on in the same way. */
export class Snapshot {
  readonly slots: unknown[];
  round = 1;
  ending: string | null = null;
  winner: string | null = null;

  constructor(size: number) {
    this.slots = Array.from({ length: size }, () => null);
  }
}

const PLACE = 0;
const STAGE = 1;
const ORDER = 2;
const STACK = 3;
export const ROUND = 4;

interface Holder {
  readonly values: Values;
  readonly layout: Layout;
  readonly at: number;
}

/** Saves and restores one game. */
export class Snapshots {
  readonly size: number;
  readonly #game: Game;
  readonly #holders: Holder[] = [];
  readonly #changesFigures: boolean;

  constructor(game: Game, { world, kinds, between: pairs, changesFigures = false }: SolvingCode) {
    this.#game = game;
    this.#changesFigures = changesFigures;
    let at = ROUND + 1 + game.figures.length * (changesFigures ? 3 : 1);
    const add = (values: Values, layout: Layout | undefined): void => {
      const keys = Object.keys(values);
      if (layout === undefined || keys.length === 0) return;
      this.#holders.push({ values, layout, at });
      at += keys.length;
    };
    add(game.world, world);
    for (const figure of game.figures) {
      add(figure.tracks, kinds[figure.kind]);
      for (const other of game.figures) if (other !== figure) add(between(figure, other), pairs);
    }
    this.size = at;
  }

  take(): Snapshot {
    const snapshot = new Snapshot(this.size);
    this.save(snapshot);
    return snapshot;
  }

  save(snapshot: Snapshot): void {
    const game = this.#game;
    const { slots } = snapshot;
    snapshot.round = game.round;
    snapshot.ending = game.ending;
    snapshot.winner = game.winner;
    slots[PLACE] = (game.phase << 9) | (game.turn << 1) | (game.acted ? 1 : 0);
    slots[STAGE] = game.stage;
    slots[ORDER] = game.order;
    slots[STACK] = game.stack.length === 0 ? null : new Frames(game.stack);
    let at = ROUND + 1;
    for (const figure of game.figures) {
      slots[at++] = figure.out;
      if (!this.#changesFigures) continue;
      slots[at++] = figure.stats;
      slots[at++] = figure.side;
    }
    for (const holder of this.#holders) holder.layout.save(holder.values, slots, holder.at);
  }

  restore({ slots, round, ending, winner }: Snapshot): void {
    const game = this.#game;
    const { stack } = game;
    const place = Number(slots[PLACE]);
    const frames = slots[STACK] as Frames | null;
    game.round = round;
    game.ending = ending;
    game.winner = winner;
    game.phase = place >> 9;
    game.turn = (place >> 1) & 255;
    game.acted = (place & 1) === 1;
    game.stage = slots[STAGE] as Stage;
    game.order = slots[ORDER] as Figure[];
    while (stack.length > 0) stack.pop();
    frames?.restore(stack);
    let at = ROUND + 1;
    for (const figure of game.figures) {
      figure.out = slots[at++] === true;
      if (!this.#changesFigures) continue;
      figure.stats = slots[at++] as Fields;
      figure.side = String(slots[at++]);
    }
    for (const holder of this.#holders) holder.layout.load(holder.values, slots, holder.at);
  }
}
