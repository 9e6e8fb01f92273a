import type { Outline } from "../../worker/report.js";
import type { Compiler } from "../compiler.js";

export interface ViewProps {
  readonly compiler: Compiler;
  /** A new one comes with each version that compiles, which is a view's cue to ask again. */
  readonly outline: Outline;
}
