import type { Value } from "../../../runtime/value.js";
import type { Diagram, Plot, Point, Variable } from "../../model/presentation.js";
import type { Prose } from "../../model/ruleset.js";
import type { Expression } from "../../model/expression.js";
import { isNumeric } from "../../model/type.js";
import { cellWords, cornerWords } from "../entries/table.js";
import { line, plainText, table } from "../lines.js";
import type { Block } from "../model.js";
import { proseLine } from "../prose.js";
import { Readings } from "../readings.js";
import { noun } from "../../wording/phrase.js";
import type { SheetContext } from "../context.js";
import { drawChart } from "./chart.js";
import { drawCompass } from "./compass.js";
import { drawProfile, type Place } from "./profile.js";
import { drawRings } from "./rings.js";
import { svgOf, WIDTH, type Caption, type Drawing } from "./svg.js";
import { zip } from "./zip.js";

export function diagramBlocks(diagram: Diagram, context: SheetContext): Block[] {
  const { drawing, variables } = diagram;
  const { program, palette } = context;
  const readings = new Readings(
    program,
    variables.map(({ item }) => item),
  );
  const alone = new Readings(program, []);
  const valuesOf = ({ item }: Variable): Value[] => alone.values(item.source).flat();
  const namesOf = (variable: Variable): readonly string[] =>
    variable.names ??
    valuesOf(variable).map((value) => cellWords(value, variable, readings.language));
  const captionsOf = (variable: Variable, note: Prose | undefined): Caption[] => {
    const noteAt = readings.prose(note);
    return namesOf(variable).map((name, at) => ({
      name,
      note: plainText(proseLine(noteAt(at))),
    }));
  };
  const figure = (captions: readonly Caption[], drawn: Drawing): Block[] => {
    const said = captions.map(({ name, note }) =>
      note ? `${name}: ${note.replace(/\.$/, "")}` : name,
    );
    const alt = `${[diagram.label, ...new Set(said)].join(". ")}.`;
    const file = `diagrams/${diagram.name}.svg`;
    return [
      {
        kind: "figure",
        key: "figure",
        file,
        svg: svgOf(drawn, alt),
        alt,
        width: WIDTH,
        height: drawn.height,
      },
    ];
  };

  const number = (expression: Expression): number => Number(alone.values(expression)[0]);
  const placeOf = (point: Point): Place => ({
    name: point.label,
    note: plainText(context.lineAbout(point)),
    x: number(point.x),
    y: number(point.y),
  });
  if (drawing.kind === "profile") {
    const [stops, obstacles] = [drawing.path.map(placeOf), drawing.obstacles.map(placeOf)];
    return figure([...stops, ...obstacles], drawProfile(stops, obstacles, palette));
  }

  const [variable, across] = variables;
  if (variable === undefined) throw new Error(`The diagram ${diagram.name} has no variable.`);
  switch (drawing.kind) {
    case "rings": {
      const captions = captionsOf(variable, drawing.note);
      const radii = drawing.radius
        ? readings.values(drawing.radius).map(Number)
        : captions.map((_, at) => at + 1);
      const rings = zip(captions, radii).map(([caption, radius]) => ({ ...caption, radius }));
      return figure(captions, drawRings(rings, palette));
    }
    case "compass": {
      const captions = captionsOf(variable, drawing.note);
      const figures = drawing.note?.find(
        (part): part is Expression => typeof part !== "string" && isNumeric(part.type),
      );
      const amounts = figures ? readings.values(figures).map(Number) : [...captions.keys()];
      const [low, high] = [Math.min(...amounts), Math.max(...amounts)];
      const names = valuesOf(variable).filter((value) => typeof value === "string");
      const points = zip(names, zip(captions, amounts)).flatMap(([name, [caption, amount]]) =>
        (drawing.bearings.get(name) ?? []).map((bearing) => ({
          ...caption,
          bearing,
          shade: (amount - low) / (high - low || 1),
        })),
      );
      return figure(captions, drawCompass(points, drawing.arrow, palette));
    }
    case "chart": {
      const { amounts, words } = plotted(drawing, readings);
      const bars = zip(namesOf(variable), zip(words, amounts)).map(([name, [note, amount]]) => ({
        name,
        note,
        amount: Number(amount),
      }));
      return figure(
        bars,
        drawChart(context.say("chart.by", { noun: noun(variable.label) }), bars, palette),
      );
    }
    case "grid": {
      if (across === undefined) throw new Error(`The grid ${diagram.name} has only one variable.`);
      const { words } = plotted(drawing, readings);
      const columns = namesOf(across);
      const rows = namesOf(variable).map((name, row) => ({
        key: name,
        cells: [name, ...words.slice(row * columns.length, (row + 1) * columns.length)].map(
          (each) => line(each),
        ),
      }));
      const corner = cornerWords(variable.label, across.label, readings.language);
      return table(
        "grid",
        [corner, ...columns].map((head) => [head, head] as const),
        rows,
      );
    }
  }
}

function plotted({ reading }: Plot, readings: Readings): { amounts: Value[]; words: string[] } {
  if (reading.kind === "amount") {
    return { amounts: readings.values(reading.value), words: readings.words(reading.value) };
  }
  return readings.chances(reading);
}
