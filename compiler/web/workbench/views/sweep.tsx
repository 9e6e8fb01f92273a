import type { JSX } from "preact";
import type { FieldMeta, Meta } from "../../../../runtime/meta.js";
import type { Odds } from "../../../../runtime/odds/index.js";
import { fitsField } from "../../../../runtime/validate.js";
import type { Value } from "../../../../runtime/value.js";
import { percent } from "../../../../runtime/words.js";
import { meanInWords, sharesOf } from "../../shared/chances.js";
import { enumValuesOf, present, recordOf } from "../../shared/values.js";

const MOST_POINTS = 40;
const COLOURS = 8;

/** The values to try an input at: all that it has, or the numbers round its own. */
export function pointsOf(meta: Meta, field: FieldMeta, value: Value): Value[] {
  const type = present(field.type);
  const none = field.type.kind === "optional" ? [null] : [];
  const named =
    type.kind === "enum"
      ? enumValuesOf(meta, type).map(({ name }) => name)
      : recordOf(meta, type)?.presets.map((preset) => preset.value);
  if (named) return [...none, ...named].slice(0, MOST_POINTS);
  if (type.kind === "boolean") return [...none, false, true];
  if (typeof value !== "number") return [];
  const step = [1, 5, 10, 50, 100, 500].findLast((size) => size * 5 <= Math.abs(value)) ?? 1;
  const around = Array.from({ length: 21 }, (_, at) => value + (at - 10) * step).filter((each) =>
    fitsField(meta, field, each),
  );
  const first = Math.max(0, Math.min(around.indexOf(value) - 5, around.length - 11));
  return around.slice(first, first + 11);
}

interface SweepProps {
  readonly meta: Meta;
  readonly subject: FieldMeta;
  readonly labels: readonly string[];
  readonly sweep: readonly Odds[];
}

/** A bar for each point: its average where the result is a number, or else divided by result. */
export function Sweep({ meta, subject, labels, sweep }: SweepProps): JSX.Element {
  const largest = Math.max(...sweep.map(({ mean }) => Math.abs(mean ?? 0)));
  const byMean = sweep.some(({ mean }) => mean !== undefined);
  const shares = byMean ? [] : sharesOf(meta, subject, sweep);
  return (
    <div class="chances sweep">
      <ul class="row key" aria-hidden="true">
        {byMean && <li class="muted">On average</li>}
        {shares.map(({ label }, at) => (
          <li>
            <span class={`share-${at % COLOURS}`} /> {label}
          </li>
        ))}
      </ul>
      <table aria-label={`Sweep: ${subject.label}`}>
        <tbody>
          {sweep.map((odds, point) => (
            <tr>
              <th scope="row">{labels[point]}</th>
              <td>
                {byMean ? (
                  <div
                    class={`bar ${odds.mean !== undefined && odds.mean < 0 ? "below" : ""}`}
                    style={{ width: `${(100 * Math.abs(odds.mean ?? 0)) / (largest || 1)}%` }}
                  />
                ) : (
                  <div class="shares">
                    {shares.map(({ label, chances }, at) => {
                      const chance = chances[point];
                      return (
                        chance !== undefined &&
                        chance > 0 && (
                          <span
                            class={`share-${at % COLOURS}`}
                            style={{ width: `${100 * chance}%` }}
                            title={`${label}: ${percent(chance, 1)}`}
                          >
                            <span class="unseen">{label} </span>
                            <span class={chance < 0.12 ? "unseen" : undefined}>
                              {percent(chance)}{" "}
                            </span>
                          </span>
                        )
                      );
                    })}
                  </div>
                )}
                {odds.errors[0] && <small class="problem">{odds.errors[0].message}</small>}
              </td>
              {byMean && <td class="figure">{meanInWords(odds, subject)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
