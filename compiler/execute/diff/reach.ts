import type { Analysis } from "../../analysis/index.js";
import type { Path } from "../../load/house/forms.js";
import { sectionOf } from "../../model/names.js";
import type { Shown } from "../../model/presentation.js";
import type { Callable } from "../../model/ruleset.js";
import type { Scene } from "../../model/scene.js";
import { memoised } from "../../model/walk.js";
import type { SceneReach } from "./setup-reach.js";

// A subject is a thing that changes or is reached as a whole, and goes by its path:
// `constants.stall_dc`, `records.kite.fields.speed`, `sheets.main.sections.diving`.

function subjectAt(path: Path): string {
  const hasParts = (path[0] === "records" || path[0] === "sheets") && path.length > 3;
  return path.slice(0, hasParts ? 4 : 2).join(".");
}

/** The subjects that a change at `path` is a change to. */
export function subjectsOf(path: Path, { model }: Analysis): string[] {
  const [section, name = "", part, rule] = path;
  if (section === "sheets") return [`sheets.${name}`];
  if (section !== "requires") return [subjectAt(path)];
  const rules = part === "rules" && rule ? [rule] : (model.requires.get(name)?.rules ?? []);
  return rules.map((each) => `rules.${each}`);
}

export function isInSetup([section, , group]: Path): boolean {
  return section === "scenes" && group === "setups";
}

function pathOf(shown: Shown): string {
  const { kind, name } = shown;
  if (kind === "rule") return `${sectionOf(shown)}.${name}`;
  return `${kind === "guidance" ? "rule" : kind}s.${name}`;
}

interface Dependant {
  readonly subject: string;
  /** False where it only quotes or prints the other. */
  readonly inPlay: boolean;
  /** Set where it is a scene, and only one of its setups uses the other. */
  readonly inSetup: boolean;
  /** Where it uses the other. */
  readonly site: Path;
}

/** For each subject, those that use it. */
const dependantsIn = memoised((analysis: Analysis) => {
  const dependants = new Map<string, Dependant[]>();
  for (const { definition, sites, access } of analysis.index.uses) {
    const { path, kind } = definition;
    // Whatever uses a part of a rule or a table also calls it, or is that rule.
    if (kind === "item" || (path.length > 2 && (path[0] === "rules" || path[0] === "tables")))
      continue;
    const used = subjectAt(path);
    const all = dependants.get(used) ?? [];
    dependants.set(used, all);
    for (const site of sites) {
      const [section, , group] = site;
      const role = analysis.outline.roleAt(site);
      const isListing = section === "requires" ? group === "rules" : site[4] === "show";
      if (role === "example" || isListing || (access === "write" && group === "presets")) continue;
      const subjects = section === "requires" ? subjectsOf(site, analysis) : [subjectAt(site)];
      for (const subject of subjects)
        all.push({ subject, inPlay: role === "play", inSetup: isInSetup(site), site });
    }
  }
  return dependants;
});

/** The subjects, and all that depend on them by steps that `follows` allows. */
function spread(
  analysis: Analysis,
  subjects: Iterable<string>,
  follows: (dependant: Dependant, used: string) => boolean,
): Set<string> {
  const dependants = dependantsIn(analysis);
  // A set visits what is added to it meanwhile.
  const reached = new Set(subjects);
  for (const used of reached) {
    for (const dependant of dependants.get(used) ?? [])
      if (follows(dependant, used)) reached.add(dependant.subject);
  }
  return reached;
}

/** The rules and tables that are among `changed`, or use something that is, however indirectly. */
export function callablesReached(analysis: Analysis, changed: ReadonlySet<string>): Callable[] {
  const { tables, rules } = analysis.model;
  const reached = spread(analysis, changed, ({ inPlay }) => inPlay);
  return [...tables.values(), ...rules.values()].filter((each) => reached.has(pathOf(each)));
}

export function scenesReached(analysis: Analysis, changed: ReadonlySet<string>): Scene[] {
  const reached = spread(analysis, changed, ({ inPlay }) => inPlay);
  return [...analysis.model.scenes.values()].filter(({ name }) => reached.has(`scenes.${name}`));
}

/**
 * By scene, the parts of its play that are edited at one of `paths`, or that use something which
 * `changed` reaches. A change to a setup alone is not among them.
 */
export function partsReached(
  analysis: Analysis,
  changed: ReadonlySet<string>,
  paths: readonly Path[],
): Map<string, SceneReach> {
  const isOfRules = ({ inPlay, inSetup }: Dependant): boolean => inPlay && !inSetup;
  const sites = [...spread(analysis, changed, isOfRules)]
    .filter((subject) => !subject.startsWith("scenes."))
    .flatMap((subject) => dependantsIn(analysis).get(subject) ?? [])
    .filter(isOfRules)
    .map(({ site }) => site);
  const scenes = new Map<string, SceneReach>();
  for (const [section, name = "", group, part] of [...paths, ...sites]) {
    if (section !== "scenes") continue;
    const reach = scenes.get(name) ?? { actions: new Set(), tactics: new Set(), whole: false };
    scenes.set(name, reach);
    if (part !== undefined && (group === "actions" || group === "tactics")) reach[group].add(part);
    else reach.whole = true;
  }
  return scenes;
}

export interface SheetReached {
  readonly name: string;
  readonly title: string;
  /** The headings under which something is affected. */
  readonly sections: readonly string[];
}

/** The sheets that show something changed or reached, or prose that quotes it. */
export function sheetsReached(
  analysis: Analysis,
  changed: ReadonlySet<string>,
  reached: readonly Callable[],
): SheetReached[] {
  const { presentation, title: whole } = analysis.model;
  if (presentation.sheets.size === 0)
    return changed.size > 0 ? [{ name: "rules", title: whole, sections: [] }] : [];
  // A measure or an enum is printed with everything of its type. A rule's callers print only its name.
  const altered = spread(
    analysis,
    [...changed, ...reached.map(pathOf)],
    ({ subject, inPlay }, used) =>
      inPlay && (used.startsWith("measures.") || /^(constants|records)\./.test(subject)),
  );
  const affected = spread(analysis, altered, (_, used) => altered.has(used));
  const shown = new Set(Array.from(affected, (subject) => subject.split(".", 2).join(".")));
  return [...presentation.sheets.values()].flatMap(({ name, title, sections }) => {
    const touched = sections.filter(
      (section) =>
        section.show.some((each) => shown.has(pathOf(each))) ||
        affected.has(`sheets.${name}.sections.${section.name}`),
    );
    return touched.length > 0 || affected.has(`sheets.${name}`)
      ? [{ name, title, sections: touched.map(({ label }) => label) }]
      : [];
  });
}
