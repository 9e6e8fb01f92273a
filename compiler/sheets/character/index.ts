import type { Program } from "../../execute/program.js";
import type { Preset, Ruleset } from "../../model/ruleset.js";
import { looseScalar } from "../../source/tree.js";
import { message, noun, series, title } from "../../wording/phrase.js";
import { cardsModel } from "../cards.js";
import { SheetContext } from "../context.js";
import { departures } from "../entries/declarations.js";
import { entryOf } from "../entries/index.js";
import { fault } from "../fault.js";
import { joined, paragraph } from "../lines.js";
import type { Block, Entry, Palette, SectionModel, SheetModel } from "../model.js";
import { presetsNamed } from "../named-presets.js";
import { Actor } from "./actor.js";
import { changesIn } from "./changes.js";
import { chanceBlocks, listing } from "./chances.js";
import { commonAmong, figuresIn, figuresPhrase, keyOf, type Figure } from "./figures.js";
import { Folder } from "./fold.js";
import { movesOf, undeclaredRules, type Move } from "./moves.js";
import type { Meeting } from "./situation.js";

/** The page of one preset: its numbers, the moves that it can make, and its chances against each foe. */
export function characterModel(
  name: string,
  against: readonly string[],
  program: Program,
  palette: Palette,
): SheetModel {
  const { ruleset } = program;
  const preset = onePreset(name, ruleset);
  const foes = new Set(presetsNamed(against, ruleset).flat());
  const context = new SheetContext(program, palette, "quick");
  const folder = new Folder(program, changesIn(ruleset));
  const actor = new Actor(preset, folder);
  const all = movesOf(preset, ruleset);
  const barred = all.filter((move) => actor.cannot(move));
  const rest = all.filter((move) => !barred.includes(move));
  const needs = rest.map((move) => ({ move, tracks: actor.lacks(move) }));
  const open = needs
    .filter(({ tracks }) => tracks.length === 0)
    .map(({ move }) => {
      const { rule } = move;
      const figures = rule ? figuresIn(rule, actor.scopeIn(move, rule), preset, folder) : [];
      return { move, figures };
    });
  const everyFigure = open.flatMap(({ figures }) => figures);
  const meetings = open.flatMap(({ move: { scene, action, rule } }): Meeting[] =>
    scene && rule?.rolls ? [{ scene, action, rule, actor: preset, figures: everyFigure }] : [],
  );

  const section = (id: string, heading: string, blocks: Block[], entries: Entry[] = []) => ({
    id,
    title: heading,
    blocks: [],
    entries: [...entries, ...(blocks.length > 0 ? [{ title: [], ref: "", blocks }] : [])],
  });
  const versus = (foe: Preset): SectionModel => {
    const aimed = meetings
      .filter(({ action: { at } }) => at?.side !== "ally")
      .filter(({ action: { at } }) => at?.kinds.some(({ record }) => record === foe.record))
      .map((meeting) => ({ ...meeting, foe }));
    const slots = { foe: title(foe.label) };
    const none = paragraph("none", context.words(message("character.noTarget", slots)));
    const blocks = aimed.length > 0 ? chanceBlocks(aimed, folder, context) : none;
    const id = `against-${foe.record.name}-${foe.name}`;
    return section(id, context.say("character.against", slots), blocks);
  };
  const lacking = needs.flatMap(({ move, tracks }) => {
    const slots = {
      label: title(move.label),
      keys: series(
        tracks.map(({ label }) => noun(label)),
        "and",
      ),
    };
    return tracks.length > 0 ? [message("character.keyed", slots)] : [];
  });
  const lacks = message("character.lacks", { moves: series(lacking, "semicolon") });
  const common = commonAmong(everyFigure);
  const told = open.map(({ move, figures }) => {
    const own = figures.filter((figure) => !common.has(keyOf(figure)));
    return { move, entry: moveEntry(move, own, context) };
  });
  const shared = message("character.common", { figures: figuresPhrase([...common.values()]) });
  const plain = told.filter(({ entry }) => !entry).map(({ move }) => move);
  const leftOut = [
    ...listing("character.plain", plain, context),
    ...listing("character.cannot", barred, context),
    ...paragraph("lacks", lacking.length > 0 ? context.words(lacks) : []),
    ...listing("character.undeclared", undeclaredRules(preset, ruleset), context),
  ];
  const alone = meetings.filter(({ action }) => action.at === undefined);
  const cards = cardsModel([`${preset.record.name}.${preset.name}`], program, palette);
  const card = cards.sections.flatMap(({ entries }) => entries).flatMap(({ blocks }) => blocks);
  const sections = [
    section("statistics", context.say("character.statistics"), [
      ...card,
      ...statistics(preset, context),
      ...paragraph("common", common.size > 0 ? context.words(shared) : []),
    ]),
    ...Array.from(foes, versus),
    section("alone", context.say("character.alone"), chanceBlocks(alone, folder, context)),
    section(
      "moves",
      context.say("character.moves"),
      leftOut,
      told.flatMap(({ entry }) => entry ?? []),
    ),
  ];
  return {
    ...cards,
    // No sheet's name has a dot.
    name: `${preset.name}.character`,
    kind: "quick",
    title: preset.label,
    sections: sections.filter(({ entries }) => entries.length > 0),
  };
}

function onePreset(name: string, ruleset: Ruleset): Preset {
  const [preset, ...others] = presetsNamed([name], ruleset).flat();
  if (preset && others.length === 0) return preset;
  const names = [preset, ...others].flatMap((each) =>
    each ? `${each.record.name}.${each.name}` : [],
  );
  return fault("several-characters", looseScalar(name, "command line").span, { name, names });
}

/** What a card of the record's own design may leave out. */
function statistics({ record, value }: Preset, context: SheetContext): Block[] {
  if (!context.program.ruleset.presentation.cards.has(record.name)) return [];
  const all = departures(value, [...record.fields.values()]);
  return paragraph("statistics", context.sentences([series(all, "semicolon")]));
}

/** A move as a quick reference has it, with the character's numbers. Undefined where there is only its name. */
function moveEntry(
  move: Move,
  figures: readonly Figure[],
  context: SheetContext,
): Entry | undefined {
  const { label, rule, action } = move;
  const yours = message("character.yours", { figures: figuresPhrase(figures) });
  const own = figures.length > 0 ? context.words(yours) : [];
  const about = action ? context.lineAbout(action) : [];
  if (rule === undefined) {
    const heading = context.words(message("rule.heading", { label: title(label) }));
    const block: Block = { kind: "headed", key: "summary", line: joined([heading, about]) };
    return about.length > 0 ? { title: [], ref: "", blocks: [block] } : undefined;
  }
  const entry = entryOf(
    { kind: "single", items: [{ ...rule, label }], inWords: new Set([rule.name]) },
    context,
  );
  const [first, ...others] = entry.blocks;
  const more = joined([about, own]);
  return first?.kind === "headed" && others.length === 0
    ? { ...entry, blocks: [{ ...first, line: joined([first.line, more]) }] }
    : { ...entry, blocks: [...entry.blocks, ...paragraph("yours", more)] };
}
