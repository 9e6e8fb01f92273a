import type { JSX } from "preact";
import type { FieldMeta, Meta } from "../../../../runtime/meta.js";
import { listed, percent } from "../../../../runtime/words.js";
import { capitalised } from "../../../model/names.js";
import { meanInWords, sharesOf } from "../../shared/chances.js";
import { wordsOf } from "../../shared/values.js";
import type { Sweep as Swept } from "../../worker/chart.js";

const COLOURS = 8;

interface SweepProps extends Swept {
  readonly meta: Meta;
  readonly subject: FieldMeta;
  readonly varied: FieldMeta;
}

/** A bar for each point: its average where the result is a number, or else divided by result. */
export function Sweep({ meta, subject, varied, points, omitted }: SweepProps): JSX.Element {
  const all = points.map((point) => ({
    ...point,
    label: capitalised(wordsOf(meta, varied, point.value)),
  }));
  const rows = all.flatMap(({ odds, ...row }) => (odds ? { ...row, odds } : []));
  const costly = all.filter(({ odds }) => odds === undefined).map(({ label }) => label);
  const sweep = rows.map(({ odds }) => odds);
  /** What the first result's chance, or the average, was before the changes, where that differs. */
  const was = ({ odds, before }: (typeof rows)[number]): string | undefined => {
    if (before === undefined) return undefined;
    const [first] = sharesOf(meta, subject, [odds, before]);
    const [now, then] =
      odds.mean === undefined
        ? (first?.chances ?? []).map((chance) => `${first?.label} ${percent(chance)}`)
        : [odds, before].map((each) => meanInWords(each, subject));
    return now === then ? undefined : then;
  };
  const earlier = rows.map(was);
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
          {rows.map(({ odds, label: name }, point) => (
            <tr>
              <th scope="row">{name}</th>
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
                {earlier[point] && <small class="muted">Was: {earlier[point]} </small>}
                {odds.errors.map(({ message }) => (
                  <small class="problem">{message} </small>
                ))}
              </td>
              {byMean && <td class="figure">{meanInWords(odds, subject)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {costly.length > 0 && (
        <p class="muted">
          Exact odds are too much work for {listed(costly)}. <code>skywright odds</code> can
          estimate them.
        </p>
      )}
      {omitted > 0 && (
        <p class="muted">
          And {omitted} more, which <code>skywright odds --vary</code> shows.
        </p>
      )}
    </div>
  );
}
