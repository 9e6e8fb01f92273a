import type { Fields } from "../../../runtime/value.js";
import type { Analysis } from "../../analysis/index.js";
import { diff, type Diff } from "../../execute/diff/index.js";
import { engineOf } from "../../execute/engine.js";
import type { Program } from "../../execute/program.js";
import { compile, type Compilation } from "../../index.js";
import type { Loaded } from "../../load/loaded.js";
import { LanguageService, type Hover } from "../../service/index.js";
import type { Setting } from "../../service/settings.js";
import type { Completion } from "../../service/suggestion.js";
import { sheetsOf } from "../../sheets/contents.js";
import { renderHtml, sheetModels } from "../../sheets/index.js";
import { toJson, type DiagnosticJson } from "../../source/diagnostic.js";
import { rulesetDataOf, type RulesetData } from "../referee/ruleset-data.js";
import { Referee } from "../referee/referee.js";
import { chart, variableInputs, type Chart, type ChartQuestion } from "./chart.js";
import { filesOf, type Project } from "./project.js";

export interface Problem extends DiagnosticJson {
  readonly start: number;
  readonly end: number;
}

/** The little that the page needs of every ruleset that compiles, whatever view is open. */
export interface Outline {
  readonly id: string;
  readonly title: string;
  readonly sheets: readonly { readonly name: string; readonly title: string }[];
  /** The paths of the files of what it extends. */
  readonly baseFiles: readonly string[];
}

export interface Report {
  readonly problems: readonly Problem[];
  readonly omitted: number;
  /** Absent after an error. */
  readonly outline?: Outline;
}

type Good = Compilation & {
  readonly program: Program;
  readonly loaded: Loaded;
  readonly analysis: Analysis;
};

function isGood(compilation: Compilation | undefined): compilation is Good {
  return compilation?.program !== undefined;
}

/** The worker's jobs. Sheets, play and odds come from the last ruleset that compiled. */
export class Session {
  #good?: Good;
  #referee?: Referee;
  readonly #service = new LanguageService();
  #original?: { readonly project: Project; compiled?: Compilation };

  /** Sets what a ruleset is compared with where it extends nothing. */
  begin(project: Project): void {
    this.#original = { project };
  }

  compile(project: Project): Report {
    const compilation = compile(project.target, filesOf(project));
    const { diagnostics, omitted } = compilation;
    const problems = diagnostics.map((each) => ({
      ...toJson(each),
      start: each.span.start,
      end: each.span.end,
    }));
    this.#service.update(compilation);
    if (!isGood(compilation)) return { problems, omitted };
    this.#good = compilation;
    this.#referee = undefined;
    const { ruleset } = compilation.program;
    const sheets = sheetsOf(ruleset).map(({ name, title }) => ({ name, title }));
    const baseFiles = [...new Set(compilation.loaded.parents.flatMap(filesUnder))];
    return {
      problems,
      omitted,
      outline: { id: ruleset.id, title: ruleset.title, sheets, baseFiles },
    };
  }

  sheet(name: string): string {
    const [model] = sheetModels(this.#compiled, { only: name });
    return model ? renderHtml(model) : "";
  }

  ruleset(): RulesetData {
    return rulesetDataOf(this.#compiled.program);
  }

  referee(job: keyof Referee, args: readonly unknown[]): unknown {
    this.#referee ??= new Referee(engineOf(this.#compiled.program));
    return Reflect.apply(this.#referee[job], this.#referee, args);
  }

  variableInputs(rule: string, inputs: Fields): string[] {
    return variableInputs(this.#compiled.program.ruleset.rules.get(rule), inputs);
  }

  chart(question: ChartQuestion): Chart {
    return chart(question, this.#compiled.program, this.#before()?.program);
  }

  diff(): Diff | undefined {
    const before = this.#before();
    return before && diff(before, this.#compiled);
  }

  settings(): Setting[] {
    return this.#service.settings();
  }

  complete(text: string, offset: number): Completion | undefined {
    return this.#service.complete(text, offset);
  }

  hover(file: string, offset: number): Hover | undefined {
    return this.#service.hover(file, offset);
  }

  get #compiled(): Good {
    if (this.#good === undefined) throw new Error("The ruleset has not compiled yet.");
    return this.#good;
  }

  #before(): Good | undefined {
    const original = this.#original;
    const before =
      this.#compiled.base() ??
      (original &&
        (original.compiled ??= compile(original.project.target, filesOf(original.project))));
    return isGood(before) ? before : undefined;
  }
}

function filesUnder({ written, parents }: Loaded): string[] {
  return [...(written?.files ?? []).map(({ path }) => path), ...parents.flatMap(filesUnder)];
}
