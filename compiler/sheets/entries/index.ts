import type { SceneView, Section, Shown } from "../../model/presentation.js";
import type { Constant, Guidance, Named, Rule } from "../../model/ruleset.js";
import { columnsOf } from "../../wording/idle-columns.js";
import type { SheetContext } from "../context.js";
import { diagramBlocks } from "../diagrams/index.js";
import { line } from "../lines.js";
import type { Block, Entry } from "../model.js";
import { sceneEntry } from "../scenes/index.js";
import { constantBlocks, enumBlocks, recordBlocks } from "./declarations.js";
import { foldBlocks } from "./fold.js";
import { ruleContent, runIn, toldContent } from "./rule.js";
import { asTable, tableBlocks } from "./table.js";

/** What becomes one entry: a single thing, or neighbours that share a table. */
export interface Group extends Pick<Section, "fold" | "keep" | "inWords"> {
  readonly kind: "single" | "constants" | "fold";
  readonly items: readonly Shown[];
  /** The shared requirements that its section states once for all of its rules. */
  readonly stated?: ReadonlySet<string>;
}

export function groupsOf(
  { show, fold, keep, inWords }: Pick<Section, "show" | "fold" | "keep" | "inWords">,
  stated?: ReadonlySet<string>,
): Group[] {
  const groups: (Group & { items: Shown[] })[] = [];
  for (const item of show) {
    const folds =
      fold !== undefined &&
      (item.kind === "guidance" ||
        (item.kind === "rule" && !item.table && item.body.kind !== "modifiers"));
    const kind = item.kind === "constant" ? "constants" : folds ? "fold" : "single";
    const last = groups.at(-1);
    if (kind !== "single" && last?.kind === kind) last.items.push(item);
    else groups.push({ kind, items: [item], fold, keep, inWords, stated });
  }
  return groups;
}

/** Whether a whole rule's prose is printed in place of its working. */
function isTold(rule: Rule | Guidance, { inWords }: Group, context: SheetContext): boolean {
  return (
    rule.kind === "guidance" ||
    (inWords?.has(rule.name) === true && (rule.text ?? rule.summary) !== undefined) ||
    (context.quick && rule.summary !== undefined && rule.body.kind !== "modifiers")
  );
}

export function entryOf(group: Group, context: SheetContext): Entry {
  const { kind, items, fold, keep = [], stated = new Set() } = group;
  const options = { keep, stated };
  const untitled = (blocks: Block[]): Entry => ({ title: [], ref: "", blocks });
  const told = (rule: Rule | Guidance): boolean => isTold(rule, group, context);
  const [item] = items.map((each) => (each.kind === "rule" && asTable(each, context)) || each);
  if (item === undefined || item.kind === "constant") {
    return untitled(
      constantBlocks(
        items.filter((each) => each.kind === "constant"),
        context,
      ),
    );
  }
  if (kind === "fold" && fold !== undefined) {
    const rules = items.filter((each) => each.kind === "rule" || each.kind === "guidance");
    return untitled(foldBlocks(fold, rules, options, told, context));
  }
  if (item.kind === "scene") return sceneEntry(item, context);
  const isRule = item.kind === "rule" || item.kind === "guidance";
  if (isRule && context.quick && told(item)) return untitled(runIn(item, options, context));
  const ref =
    context.quick || item.ref?.toLowerCase() === item.label.toLowerCase() ? "" : (item.ref ?? "");
  if (item.kind === "rule")
    return { ref, ...(told(item) ? toldContent : ruleContent)(item, options, context) };
  const title = line(item.label, context.note(item, partsOf(item)));
  return { ref, title, blocks: [...context.blocksAbout(item), ...ownBlocks(item, context)] };
}

type Titled = Exclude<Shown, Constant | Rule | SceneView>;

function partsOf(item: Titled): Named[] {
  if (item.kind === "table") return [...item.inputs.values(), ...columnsOf(item)];
  if (item.kind === "enum") return [...item.values.values()];
  return item.kind === "record" ? [...item.fields.values(), ...item.presets.values()] : [];
}

function ownBlocks(item: Titled, context: SheetContext): Block[] {
  switch (item.kind) {
    case "table":
      return tableBlocks(item, context);
    case "enum":
      return enumBlocks(item, context);
    case "record":
      return recordBlocks(item, context);
    case "diagram":
      return diagramBlocks(item, context);
    case "guidance":
      return [];
  }
}
