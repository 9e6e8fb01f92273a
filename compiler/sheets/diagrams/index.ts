import type { Value } from "../../../runtime/value.js";
import { midSentence, percent } from "../../../runtime/words.js";

import type { Diagram, Plot, Point, Variable } from "../../model/presentation.js";
import type { Prose } from "../../model/ruleset.js";
import type { Expression } from "../../model/expression.js";
import { isNumeric } from "../../model/type.js";
import { cellWords, cornerWords } from "../entries/table.js";
import { line, plainText, table } from "../lines.js";
import type { Block } from "../model.js";
import { proseLine } from "../prose.js";
import { Readings } from "../readings.js";
import type { Scribe } from "../scribe.js";
import { drawChart } from "./chart.js";
import { drawCompass } from "./compass.js";
import { drawProfile, type Place } from "./profile.js";
import { drawRings } from "./rings.js";
import { svgOf, WIDTH, type Caption, type Drawing } from "./svg.js";

export function diagramBlocks(diagram: Diagram, scribe: Scribe): Block[] {
  const { drawing, variables } = diagram;
  const { program, palette } = scribe;
  const readings = new Readings(
    program,
    variables.map(({ item }) => item),
  );
  const alone = new Readings(program, []);
  const valuesOf = ({ item }: Variable): Value[] => alone.values(item.source)[0] as Value[];
  const namesOf = (variable: Variable): readonly string[] =>
    variable.names ?? valuesOf(variable).map((value) => cellWords(value, variable));
  const captionsOf = (note: Prose | undefined): Caption[] => {
    const noteAt = readings.prose(note);
    return namesOf(variables[0]!).map((name, at) => ({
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

  switch (drawing.kind) {
    case "rings": {
      const captions = captionsOf(drawing.note);
      const radii = drawing.radius
        ? (readings.values(drawing.radius) as number[])
        : captions.map((_, at) => at + 1);
      return figure(captions, drawRings(captions, radii, palette));
    }
    case "compass": {
      const captions = captionsOf(drawing.note);
      const figures = drawing.note?.find(
        (part): part is Expression => typeof part !== "string" && isNumeric(part.type),
      );
      const amounts = figures ? (readings.values(figures) as number[]) : [...captions.keys()];
      const [low, high] = [Math.min(...amounts), Math.max(...amounts)];
      const points = valuesOf(variables[0]!).flatMap((value, at) =>
        (drawing.bearings.get(value as string) ?? []).map((bearing) => ({
          ...captions[at]!,
          bearing,
          shade: (amounts[at]! - low) / (high - low || 1),
        })),
      );
      return figure(captions, drawCompass(points, drawing.arrow, palette));
    }
    case "profile": {
      const number = (expression: Expression): number => alone.values(expression)[0] as number;
      const placeOf = (point: Point): Place => ({
        name: point.label,
        note: plainText(scribe.lineAbout(point)),
        x: number(point.x),
        y: number(point.y),
      });
      const [stops, obstacles] = [drawing.path.map(placeOf), drawing.obstacles.map(placeOf)];
      return figure([...stops, ...obstacles], drawProfile(stops, obstacles, palette));
    }
    case "chart": {
      const { amounts, words } = plotted(drawing, readings);
      const captions = namesOf(variables[0]!).map((name, at) => ({ name, note: words[at]! }));
      return figure(
        captions,
        drawChart(`By ${midSentence(variables[0]!.label)}`, captions, amounts as number[], palette),
      );
    }
    case "grid": {
      const [down, across] = variables as [Variable, Variable];
      const { words } = plotted(drawing, readings);
      const columns = namesOf(across);
      const rows = namesOf(down).map((name, row) => ({
        key: name,
        cells: [name, ...words.slice(row * columns.length, (row + 1) * columns.length)].map(
          (each) => line(each),
        ),
      }));
      const corner = cornerWords(down.label, across.label);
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
  const amounts = readings.chances(reading);
  return { amounts, words: amounts.map((chance) => percent(chance)) };
}
