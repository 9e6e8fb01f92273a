import type { Callable, Constant, Enum, Guidance, Named, RecordType } from "./ruleset.js";

/** What a ruleset says about its printed form. */
export interface Presentation {
  readonly sheets: ReadonlyMap<string, Sheet>;
}

export interface Sheet extends Named {
  readonly title: string;
  readonly sections: readonly Section[];
}

export interface Section extends Named {
  readonly show: readonly Shown[];
}

export type Shown = Callable | Guidance | Constant | Enum | RecordType;
