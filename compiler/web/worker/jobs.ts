import type { Fields } from "../../../runtime/value.js";
import type { Analysis } from "../../analysis/index.js";
import { recordFor } from "../../check/freshness.js";
import { completed } from "../../compile/session.js";
import { diff, type Diff } from "../../execute/diff/index.js";
import type { Program } from "../../execute/program.js";
import { compile, Session, type Compilation } from "../../index.js";
import type { Loaded } from "../../load/loaded.js";
import { lockText } from "../../load/prose-lock.js";
import { applyEdits } from "../../service/edits.js";
import type { Hover } from "../../service/hover.js";
import { LanguageService } from "../../service/index.js";
import type { Setting } from "../../service/settings.js";
import type { Completion } from "../../service/suggestion.js";
import { sheetsOf } from "../../sheets/contents.js";
import { renderHtml, sheetModels } from "../../sheets/index.js";
import type { Files } from "../../source/files.js";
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
import { excerptOf, focusOf, type Sight } from "./excerpt.js";
import { firstMoved, type Moved } from "./moved.js";
import { filesOf, Receiver, type Project, type Texts, type Update } from "./project.js";
import { outlineFor, problemsOf, proseReportOf, type Problems, type Report } from "./report.js";
import { sceneChart, type SceneChart, type SceneQuestion } from "./scene-chart.js";

/** The newest text, which the editor's questions are about. */
interface Edited {
  readonly target: string;
  readonly files: Files;
  readonly compilation: Compilation;
}

export interface SheetAnswer {
  readonly sheets: readonly { readonly name: string; readonly title: string }[];
  readonly name: string;
  readonly html: string;
}

type Good = Compilation & {
  readonly program: Program;
  readonly loaded: Loaded;
  readonly analysis: Analysis;
};

function isGood(compilation: Compilation | undefined): compilation is Good {
  return compilation?.program !== undefined;
}

/** What a worker does for the page. Sheets, play and odds come from the last ruleset that compiled. */
export class Jobs {
  readonly #session = new Session();
  readonly #receiver = new Receiver();
  readonly #service = new LanguageService();
  #newest?: Edited;
  #good?: Compilation;
  #referee?: Referee;
  #original?: { readonly project: Project; compiled?: Compilation };

  /** Sets what a ruleset is compared with where it extends nothing. */
  begin(project: Project): void {
    this.#original = { project };
  }

  /** Checks all but the examples, which can take far longer. The rules run whether or not those hold. */
  compile(update: Update, sight?: Sight): Report {
    const { target } = update;
    const files = this.#receiver.files(update);
    const slice = this.#session.slice(sight ? focusOf(sight) : [], target, files, {
      examples: false,
    });
    const compilation = completed(slice);
    this.#newest = { target, files, compilation };
    this.#service.update(compilation);
    if (!slice.loaded || !slice.program) return problemsOf(slice);
    this.#use(compilation);
    const excerpt = sight && excerptOf(slice, sight);
    return {
      ...problemsOf(slice),
      outline: { ...outlineFor(slice.loaded), excerpt },
      prose: proseReportOf(slice),
    };
  }

  /** The problems of the newest text, with its examples run. */
  prove(): Problems {
    const { target, files } = this.#edited;
    return problemsOf(this.#session.compile(target, files));
  }

  /** Brings a worker up to a project that another has already checked. */
  load(update: Update): void {
    this.#use(
      this.#session.compile(update.target, this.#receiver.files(update), { examples: false }),
    );
  }

  #use(compilation: Compilation): void {
    this.#good = compilation;
    this.#referee = undefined;
  }

  /** The ruleset's record of prose once these paths are accepted, as `skywright accept` writes it. */
  accept(paths: readonly string[]): Texts {
    const { files, compilation } = this.#edited;
    const { loaded, program } = compilation;
    if (!program || !loaded?.written) throw new Error("Mend the errors first.");
    const entries = recordFor(loaded, files, (path) => paths.includes(path));
    return { [loaded.written.lock.path]: lockText(entries) };
  }

  /** The sheet of that name, or else the first. */
  sheet(wanted: string): SheetAnswer {
    const sheets = sheetsOf(this.#compiled.program.ruleset).map(({ name, title }) => ({
      name,
      title,
    }));
    const { name = wanted } = sheets.find((each) => each.name === wanted) ?? sheets[0] ?? {};
    const [model] = sheetModels(this.#compiled, { only: name });
    return { sheets, name, html: model ? renderHtml(model) : "" };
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

  definition(
    file: string,
    offset: number,
  ): { file: string; start: number; end: number } | undefined {
    const span = this.#service.definition(file, offset)?.span;
    return span && { file: span.file.path, start: span.start, end: span.end };
  }

  /** The name that `rename` would change. */
  prepareRename(file: string, offset: number): string {
    return this.#service.prepareRename(file, offset).name;
  }

  rename(file: string, offset: number, name: string): Texts {
    return Object.fromEntries(
      applyEdits(this.#service.rename(file, offset, name, this.#edited.files)),
    );
  }

  get #edited(): Edited {
    if (this.#newest === undefined) throw new Error("The ruleset has not been checked yet.");
    return this.#newest;
  }

  get #compiled(): Good {
    if (!isGood(this.#good)) throw new Error("The ruleset has not compiled yet.");
    return this.#good;
  }

  #before(): Good | undefined {
    const original = this.#original;
    const before =
      this.#compiled.base() ??
      (original &&
        (original.compiled ??= compile(original.project.target, filesOf(original.project), {
          examples: false,
        })));
    return isGood(before) ? before : undefined;
  }
}
