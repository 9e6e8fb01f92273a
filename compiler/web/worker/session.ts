import type { Fields } from "../../../runtime/value.js";
import type { Analysis } from "../../analysis/index.js";
import { recordFor, type ProseReview } from "../../check/freshness.js";
import { diff, type Diff } from "../../execute/diff/index.js";
import type { Program } from "../../execute/program.js";
import { compile, type Compilation } from "../../index.js";
import { pathText } from "../../load/house/forms.js";
import { outlineOf } from "../../load/house/outline.js";
import type { Loaded } from "../../load/loaded.js";
import { lockText } from "../../load/prose-lock.js";
import type { Hover } from "../../service/hover.js";
import { LanguageService } from "../../service/index.js";
import type { Setting } from "../../service/settings.js";
import type { Completion } from "../../service/suggestion.js";
import { sheetsOf } from "../../sheets/contents.js";
import { renderHtml, sheetModels } from "../../sheets/index.js";
import { toJson, type DiagnosticJson } from "../../source/diagnostic.js";
import { evaluateRules } from "../referee/rules.js";
import {
  playableOf,
  rulesetDataOf,
  type Playable,
  type RulesetData,
} from "../referee/ruleset-data.js";
import { Referee } from "../referee/referee.js";
import {
  chart,
  sweep,
  variableInputs,
  type Chart,
  type ChartQuestion,
  type Sweep,
} from "./chart.js";
import { firstMoved, type Moved } from "./moved.js";
import { filesOf, type Project } from "./project.js";
import { sceneChart, type SceneChart, type SceneQuestion } from "./scene-chart.js";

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
  /** Absent after an error, unless only examples failed. */
  readonly outline?: Outline;
  readonly prose?: ProseReport;
}

export interface ProseReport extends ProseReview {
  /** By path: the words of each piece that is not printed, for their reader to judge. */
  readonly words: Readonly<Record<string, string>>;
}

/** In place of the command that `check` gives. */
const STALE_HINT = "Reread it, and rewrite it. If it still holds, press Still true.";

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
  #checked?: Compilation;
  #referee?: Referee;
  readonly #service = new LanguageService();
  #original?: { readonly project: Project; compiled?: Compilation };

  /** Sets what a ruleset is compared with where it extends nothing. */
  begin(project: Project): void {
    this.#original = { project };
  }

  compile(project: Project): Report {
    const checked = compile(project.target, filesOf(project));
    const { diagnostics, omitted } = checked;
    const problems = diagnostics.map((each) => ({
      ...toJson(each),
      ...(each.code === "stale-prose" && { hint: STALE_HINT }),
      start: each.span.start,
      end: each.span.end,
    }));
    this.#checked = checked;
    this.#service.update(checked);
    // The rules still run, and their new sheet and odds are what shows whether an example is right.
    const errors = diagnostics.filter(({ severity }) => severity === "error");
    const runs = errors.length > 0 && errors.every(({ code }) => code === "example-failed");
    const compilation = runs ? withoutExamples(project) : checked;
    if (!isGood(compilation)) return { problems, omitted };
    this.#use(compilation);
    const { ruleset } = compilation.program;
    const sheets = sheetsOf(ruleset).map(({ name, title }) => ({ name, title }));
    const baseFiles = [...new Set(othersOf(compilation.loaded).flatMap(filesUnder))];
    return {
      problems,
      omitted,
      outline: { id: ruleset.id, title: ruleset.title, sheets, baseFiles },
      prose: proseReportOf(compilation),
    };
  }

  /** Brings a worker up to a project that another has already checked. */
  load(project: Project): void {
    const compilation = withoutExamples(project);
    if (isGood(compilation)) this.#use(compilation);
    // Completion falls back on it where the newest text cannot be read.
    this.#service.update(compilation);
    if (this.#checked) this.#service.update(this.#checked);
  }

  #use(compilation: Good): void {
    this.#good = compilation;
    this.#referee = undefined;
  }

  /** The ruleset's record of prose once these paths are accepted, as `skywright accept` writes it. */
  accept(project: Project, paths: readonly string[]): { path: string; text: string } {
    const { loaded, program } = withoutExamples(project);
    if (!program || !loaded?.written) throw new Error("Mend the errors first.");
    const entries = recordFor(loaded, filesOf(project), (path) => paths.includes(path));
    return { path: loaded.written.lock.path, text: lockText(entries) };
  }

  sheet(name: string): string {
    const [model] = sheetModels(this.#compiled, { only: name });
    return model ? renderHtml(model) : "";
  }

  ruleset(): RulesetData {
    return rulesetDataOf(this.#compiled.program);
  }

  playable(): Playable {
    return playableOf(this.#compiled.program);
  }

  referee(job: keyof Referee, args: readonly unknown[]): unknown {
    if (this.#referee === undefined) {
      const { data, script } = this.playable();
      this.#referee = new Referee(evaluateRules(data, script));
    }
    return Reflect.apply(this.#referee[job], this.#referee, args);
  }

  variableInputs(rule: string, inputs: Fields): string[] {
    return variableInputs(this.#compiled.program.ruleset.rules.get(rule), inputs);
  }

  chart(question: ChartQuestion): Chart {
    return chart(question, this.#compiled.program, this.#before()?.program);
  }

  sweep(question: ChartQuestion, vary: string): Sweep {
    return sweep(question, vary, this.#compiled.program, this.#before()?.program);
  }

  sceneOdds(question: SceneQuestion): SceneChart {
    return sceneChart(question, this.#compiled.program, this.#before()?.program);
  }

  /** A rule, and inputs for it, whose odds the changes have moved. */
  firstMoved(): Moved | undefined {
    const before = this.#before();
    return before && firstMoved(before, this.#compiled);
  }

  diff(setups = false): Diff | undefined {
    const before = this.#before();
    return before && diff(before, this.#compiled, { setups });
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
      (original && (original.compiled ??= withoutExamples(original.project)));
    return isGood(before) ? before : undefined;
  }
}

function proseReportOf({ prose, loaded }: Good): ProseReport | undefined {
  if (prose === undefined) return undefined;
  const dropped = new Set([...prose.stale, ...prose.inherited]);
  const words = (dropped.size > 0 ? outlineOf(loaded.root) : []).flatMap(({ path, node }) =>
    node.kind === "scalar" && dropped.has(pathText(path)) ? [[pathText(path), node.text]] : [],
  );
  return { ...prose, words: Object.fromEntries(words) };
}

function withoutExamples(project: Project): Compilation {
  return compile(project.target, filesOf(project), { examples: false });
}

function othersOf({ parents, imports }: Loaded): Loaded[] {
  return [...parents, ...imports.map(({ lender }) => lender)];
}

function filesUnder(loaded: Loaded): string[] {
  const { written } = loaded;
  return [
    ...(written?.files ?? []).map(({ path }) => path),
    ...othersOf(loaded).flatMap(filesUnder),
  ];
}
