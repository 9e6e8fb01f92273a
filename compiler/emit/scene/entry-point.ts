import { BUILT_IN_ENDINGS } from "../../../runtime/scene/endings.js";
import { camelCase, pascalCase } from "../../model/names.js";
import type { Field } from "../../model/ruleset.js";
import type { Action, FigureKind, Scene } from "../../model/scene.js";
import type { Type } from "../../model/type.js";
import { isNode, type Code } from "../code.js";
import { docComment, docOf, fieldDoc } from "../docs.js";
import type { Emitter } from "../emitter.js";
import { exportName, RESERVED } from "../identifiers.js";
import { metaKey } from "../meta.js";
import type { SourceModule } from "../modules.js";
import { enumType, recordType, spelledType } from "../types.js";
import { quoted } from "../values.js";
import { sceneCode } from "./index.js";

/** What the entry point passes on from the runtime. */
const RUNTIME_TYPES = ["Listener", "Option", "Ruling", "Scene", "SceneEvent", "Setup"];
const IMPORTED = new Set(["meta", "runtime", "scenes", "played", "solver", "solving"]);

/** The entry point `scene`: each scene's functions, and the types of its plain state. */
export function sceneEntryPoint(scenes: readonly Scene[], emitter: Emitter): SourceModule {
  const taken = new Set(RUNTIME_TYPES);
  const statements = scenes.flatMap((scene) => new SceneWriter(scene, emitter, taken).statements());
  const usesTypes = statements.some((statement) => statement.includes("types."));
  return {
    path: "scene",
    declared: true,
    imports: [
      { moduleSpecifier: "./lib/metadata.js", namedImports: ["meta"] },
      { moduleSpecifier: "./lib/scenes.js", namespaceImport: "scenes" },
      { moduleSpecifier: "./runtime/scene/index.js", namespaceImport: "runtime" },
      ...(usesTypes
        ? [{ moduleSpecifier: "./lib/types.js", namespaceImport: "types", isTypeOnly: true }]
        : []),
    ],
    statements: [
      `export type { ${RUNTIME_TYPES.join(", ")} } from "./runtime/scene/index.js";`,
      ...statements,
    ],
  };
}

export function rulesText(scene: Scene, emitter: Emitter): string {
  const code = `scenes.${emitter.nameOf(sceneCode(scene))}`;
  return `/* @__PURE__ */ runtime.sceneRules(meta, ${quoted(metaKey(scene))}, ${code})`;
}

/** Exports a value under the scene's name. It is marked pure, so that a bundler can drop it. */
export function sceneExport(scene: Scene, emitter: Emitter, type: string, value: string): string {
  const name = exportName(scene.name);
  const local = RESERVED.has(name) || IMPORTED.has(name) ? `${name}_` : name;
  const declared = `const ${local}: ${type} = /* @__PURE__ */ ${value};`;
  const doc = docComment(docOf(scene, emitter.context));
  return local === name
    ? `${doc}export ${declared}`
    : `${doc}${declared}\nexport { ${local} as ${name} };`;
}

function union(members: readonly string[]): string {
  return members.join(" | ") || "never";
}

class SceneWriter {
  readonly #scene: Scene;
  readonly #emitter: Emitter;
  readonly #taken: Set<string>;
  readonly #statements: string[] = [];

  constructor(scene: Scene, emitter: Emitter, taken: Set<string>) {
    this.#scene = scene;
    this.#emitter = emitter;
    this.#taken = taken;
  }

  statements(): string[] {
    const { world, between, kinds, actions, setups, tactics, phases, endings } = this.#scene;
    const names = (all: Iterable<string>): string => union(Array.from(all, quoted));
    const worldType = this.#values(
      "world",
      "The values of which there is one for everyone.",
      world,
    );
    const pair = this.#values("pair", "The values from one figure to another.", between);
    const figures = Array.from(kinds.values(), (kind) => {
      const tracks = this.#values(
        `${kind.name}_tracks`,
        docOf(kind, this.#emitter.context),
        kind.tracks,
      );
      const stats = kind.record ? `Required<${this.#stats(kind)}>` : "object";
      return `runtime.FigureState<${quoted(kind.name)}, ${stats}, ${tracks}, ${pair}>`;
    });
    const figure = this.#alias("figure", "A figure in play, told apart by `kind`.", union(figures));
    const ending = this.#alias(
      "ending",
      "How it can end.",
      names([...endings.map(({ name }) => name), ...BUILT_IN_ENDINGS]),
    );
    const phase = phases ? names(phases.values.keys()) : "null";
    const state = this.#alias(
      "state",
      "All that there is to know of it, as plain JSON.",
      `runtime.SceneState<${worldType}, ${figure}, ${ending}, ${phase}>`,
    );
    const tactic = this.#alias(
      "tactic",
      "The ways in which a figure can choose for itself.",
      names([...tactics.keys(), "best"]),
    );
    const figureSetup = this.#alias(
      "figure_setup",
      "A figure to start with, or to add.",
      union(
        Array.from(
          kinds.values(),
          (kind) => `runtime.FigureSetup<${quoted(kind.name)}, ${this.#stats(kind)}, ${tactic}>`,
        ),
      ),
    );
    const command = this.#alias(
      "command",
      "An action with its target and choices. A choice that is left out takes its default.",
      union(Array.from(actions.values(), (action) => this.#command(action))),
    );
    this.#alias("option", "An action as `options` lists it.", `runtime.OptionFor<${command}>`);
    const types = `{\nstate: ${state};\nsetupName: ${names(setups.keys())};\nfigure: ${figureSetup};\ncommand: ${command};\n}`;
    const value = `runtime.openScene(${rulesText(this.#scene, this.#emitter)})`;
    return [
      ...this.#statements,
      sceneExport(this.#scene, this.#emitter, `runtime.Scene<${types}>`, value),
    ];
  }

  /** A name for one of the scene's types, which no other in the file has. */
  #name(suffix: string): string {
    const wanted = pascalCase(`${this.#scene.name}_${suffix}`);
    let name = wanted;
    for (let number = 2; this.#taken.has(name); number++) name = `${wanted}${number}`;
    this.#taken.add(name);
    return name;
  }

  #alias(suffix: string, doc: string, type: string): string {
    const name = this.#name(suffix);
    this.#statements.push(`${docComment(doc)}export type ${name} = ${type};`);
    return name;
  }

  #values(suffix: string, doc: string, values: ReadonlyMap<string, Field>): string {
    if (values.size === 0) return "object";
    const name = this.#name(suffix);
    const lines = Array.from(values.values(), (field) => {
      const about = docComment(fieldDoc(field, this.#emitter.context));
      return `${about}readonly ${field.key}: ${this.#type(field.type)};\n`;
    });
    this.#statements.push(`${docComment(doc)}export interface ${name} {\n${lines.join("")}}`);
    return name;
  }

  #stats({ record }: FigureKind): string {
    return record ? this.#type({ kind: "record", record }) : "never";
  }

  #command({ name, choices }: Action): string {
    const members = choices
      .filter(({ values }) => values)
      // Every object has a `constructor`, so one that leaves such a key out has a function there.
      .map(
        ({ key, type }) =>
          `${key}?: ${this.#type(type)}${key in Object.prototype ? " | Function" : ""}`,
      );
    const chosen = members.length > 0 ? `{ ${members.join("; ")} }` : "runtime.NoChoices";
    return `runtime.Command<${quoted(camelCase(name))}, ${chosen}>`;
  }

  /** A type as the plain state has it, in which a figure is its name. */
  #type(type: Type): string {
    const code = spelledType(type, (named) => {
      if (named.kind === "figure") return "string";
      if (named.kind === "enum" && named.enum.origin)
        return union(Array.from(named.enum.values.keys(), quoted));
      const declared = named.kind === "enum" ? enumType(named.enum) : recordType(named.record);
      return `types.${this.#emitter.nameOf(declared)}`;
    });
    return textOf(code);
  }
}

/** Code that has no nodes. */
function textOf(code: Code): string {
  if (typeof code !== "object") return String(code);
  if (isNode(code)) throw new Error(`A ${code.kind} is not text.`);
  return code.map(textOf).join("");
}
