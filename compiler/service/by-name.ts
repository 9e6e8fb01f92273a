import type { Analysis } from "../analysis/index.js";
import type { Use } from "../analysis/symbols.js";
import type { Declaration } from "../source/references.js";
import { textOf } from "../source/span.js";
import { child, entriesOf } from "../source/tree.js";

type Link = Pick<Use, "span" | "definition">;

// Some inputs get their values from whatever has the same name, which the index does not record.

/** The keys of each scene's own `given`, as uses of the inputs that they fill. */
export function inputsGivenByScenes({ model, index, loaded }: Analysis): Link[] {
  return [...model.scenes.values()].flatMap(({ name, actions }) => {
    const lines = entriesOf(child(child(child(loaded.root, "scenes"), name), "given"));
    const sources = [...actions.values()].flatMap(({ rule }) => rule?.inputs ?? []);
    return sources.flatMap(({ input, from }) => {
      const definition = from === "scene" && index.definitionOf(input);
      if (!definition) return [];
      return lines
        .filter(({ key }) => key.text.split(".")[0] === input.name)
        .map(({ key: { span, text } }) => {
          const start = span.start + textOf(span).lastIndexOf(text);
          return { definition, span: { file: span.file, start, end: start + input.name.length } };
        });
    });
  });
}

/**
 * Definitions that are also uses of an input: an input of a rule with `repeat`, an action's choice,
 * what one entry passes to several actions, and the record of a card with `qualifies`.
 */
export function inputsHandedOn({ model, index }: Analysis): Link[] {
  const link = (giver: Declaration | undefined, input: Declaration): Link | [] => {
    const span = giver && index.definitionOf(giver)?.span;
    const definition = index.definitionOf(input);
    return span && definition ? { span, definition } : [];
  };
  const repeated = [...model.rules.values()].flatMap(({ body, inputs }) =>
    body.kind === "repeat"
      ? [...body.callee.inputs.values()].flatMap((input) => link(inputs.get(input.name), input))
      : [],
  );
  const chosen = [...model.scenes.values()]
    .flatMap(({ actions }) => [...actions.values()])
    .flatMap(({ rule, choices }) =>
      (rule?.inputs ?? []).flatMap(({ input, from }) =>
        link(
          choices.find(({ name }) => from === "choice" && name === input.name),
          input,
        ),
      ),
    );
  const passed = [...model.scenes.values()].flatMap(({ actions }) =>
    [...actions.values()]
      .flatMap(({ before, after }) => [...before, ...after])
      .flatMap((entry) => {
        if (entry.kind === "change") return [];
        const choices = [...entry.actions, entry.else ?? []]
          .flat()
          .flatMap((name) => actions.get(name)?.choices ?? []);
        return entry.given.flatMap(({ field }) =>
          choices
            .filter(({ name }) => name === field.name)
            .flatMap((choice) => link(field, choice)),
        );
      }),
  );
  const carded = [...model.presentation.cards].flatMap(([record, { lines }]) =>
    lines
      .flatMap(({ reading }) => (reading.kind === "qualifying" ? reading.rules : []))
      .flatMap(({ input }) => (input ? link(model.records.get(record), input) : [])),
  );
  return [...repeated, ...chosen, ...passed, ...carded];
}
