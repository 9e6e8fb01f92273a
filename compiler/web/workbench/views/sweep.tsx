import type { JSX } from "preact";
import type { FieldMeta, Meta } from "../../../../runtime/meta.js";
import type { Odds } from "../../../../runtime/odds/index.js";
import { percent } from "../../../../runtime/words.js";
import { meanInWords, sharesOf } from "../../shared/chances.js";

const COLOURS = 8;

interface SweepProps {
  readonly meta: Meta;
  readonly subject: FieldMeta;
  readonly labels: readonly string[];
  readonly sweep: readonly Odds[];
  /** How many more values the input has. */
  readonly omitted: number;
}

/** A bar for each point: its average where the result is a number, or else divided by result. */
export function Sweep({ meta, subject, labels, sweep, omitted }: SweepProps): JSX.Element {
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
                {odds.errors.map(({ message }) => (
                  <small class="problem">{message} </small>
                ))}
              </td>
              {byMean && <td class="figure">{meanInWords(odds, subject)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {omitted > 0 && (
        <p class="muted">
          And {omitted} more, which <code>skywright odds --vary</code> shows.
        </p>
      )}
    </div>
  );
}
