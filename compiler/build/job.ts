import { existsSync } from "node:fs";
import { join } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { Compilation } from "../index.js";
import { optionFault } from "../sheets/fault.js";
import { sheetModels, type SheetModel } from "../sheets/index.js";
import type { Templates } from "../sheets/render/templates.js";
import { readInput } from "./disk.js";
import { FORMAT_NAMES, formatNamed } from "./formats/index.js";
import { DEFAULT_OUT, type BuildOptions } from "./options.js";

/** A compilation with no errors. */
export type Compiled = Compilation & Required<Pick<Compilation, "program" | "loaded">>;

export function isCompiled(compilation: Compilation): compilation is Compiled {
  return compilation.program !== undefined && compilation.loaded !== undefined;
}

/** One ruleset to build. What several formats share is worked out once, when the first asks. */
export class Job {
  #sheets?: SheetModel[];
  #templates?: Templates;

  constructor(
    readonly compilation: Compiled,
    readonly options: BuildOptions,
  ) {}

  get id(): string {
    return this.compilation.program.ruleset.id;
  }

  get folder(): string {
    return join(this.options.out ?? DEFAULT_OUT, this.id);
  }

  get packageName(): string {
    const { name = this.id, scope } = this.options;
    return scope === undefined ? name : `@${scope.replace(/^@/, "").replace(/\/$/, "")}/${name}`;
  }

  get sheets(): readonly SheetModel[] {
    return (this.#sheets ??= sheetModels(this.compilation, this.options));
  }

  get templates(): Templates {
    const folder = this.options.templates;
    return (this.#templates ??= folder === undefined ? {} : readTemplates(folder));
  }
}

function readTemplates(folder: string): Templates {
  const names = FORMAT_NAMES.flatMap((name) => formatNamed(name).templates ?? []);
  const found = names.filter((name) => existsSync(join(folder, name)));
  if (found.length === 0)
    optionFault("bad-template", { name: folder, problem: "it holds no template." });
  return Object.fromEntries(
    found.map((name) => [name, legacyHookDecode(readInput(join(folder, name)))]),
  );
}
