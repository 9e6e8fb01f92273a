import type { JSX } from "preact";
import type { FieldMeta, Meta } from "../../../runtime/meta.js";
import type { Odds } from "../../../runtime/odds/index.js";
import { byValue } from "../../../runtime/odds/summary.js";
import type { Value } from "../../../runtime/value.js";
import { capitalised } from "../../model/names.js";
import { Message } from "./controls.js";
import { enumValuesOf, wordsOf } from "./values.js";
import { chanceText, say, series, valueText } from "./words.js";

/** One value, or one band of numbers, with its chance in each of several sets of odds. */
export interface Share {
  readonly label: string;
  readonly chances: readonly number[];
}

const MOST_SHARES = 16;

/** Every value that comes up in any of the odds, in order. Too many are gathered into bands. */
export function sharesOf(
  meta: Meta,
  subject: FieldMeta,
  all: readonly {
    readonly odds: readonly { readonly value: Value; readonly probability: number }[];
  }[],
  most = MOST_SHARES,
): Share[] {
  const byText = new Map<string, { value: Value; chances: number[] }>();
  all.forEach(({ odds }, at) => {
    for (const { value, probability } of odds) {
      const text = JSON.stringify(value);
      const row = byText.get(text) ?? { value, chances: all.map(() => 0) };
      row.chances[at] = probability;
      byText.set(text, row);
    }
  });
  const names = enumValuesOf(meta, subject.type);
  const compare = byValue({ labels: Object.fromEntries(names.map(({ name }) => [name, name])) });
  const rows = [...byText.values()].sort((a, b) => compare(a.value, b.value));

  const words = (value: Value): string => capitalised(wordsOf(meta, subject, value));
  const numbers = rows.filter(({ value }) => typeof value === "number");
  const others = rows.filter(({ value }) => typeof value !== "number");
  const size = Math.ceil(numbers.length / most);
  const groups = [
    ...others.slice(0, MOST_SHARES * 4).map((row) => [row]),
    others.slice(MOST_SHARES * 4),
    ...Array.from({ length: most }, (_, at) => numbers.slice(at * size, (at + 1) * size)),
  ];
  return groups.flatMap((group) => {
    const [first, last] = [group[0]?.value, group.at(-1)?.value];
    if (first === undefined || last === undefined) return [];
    const band =
      typeof first === "number"
        ? say("ui.range", { low: words(first), high: words(last) })
        : say("chances.others");
    return {
      label: group.length === 1 ? words(first) : band,
      chances: all.map((_, at) =>
        group.flatMap(({ chances }) => chances.slice(at, at + 1)).reduce((a, b) => a + b),
      ),
    };
  });
}

export function meanInWords({ mean }: Pick<Odds, "mean">, subject: FieldMeta): string | undefined {
  return mean === undefined ? undefined : valueText(Number(mean.toFixed(2)), subject);
}

interface ChancesProps {
  readonly meta: Meta;
  readonly subject: FieldMeta;
  readonly odds: Odds;
  /** The same odds under other rules, to compare with. */
  readonly before?: Odds;
}

/** A bar for each result. */
export function Chances({ meta, subject, odds, before }: ChancesProps): JSX.Element {
  const shares = sharesOf(meta, subject, [odds, before ?? odds]);
  const mean = meanInWords(odds, subject);
  const meanBefore = meanInWords(before ?? odds, subject);
  const full = mean === undefined ? 1 : Math.max(...shares.flatMap(({ chances }) => chances));
  const width = (chance: number): string => `${(100 * chance) / full}%`;
  return (
    <div class="chances">
      <table aria-label={say("chances.table", { label: subject.label })}>
        <tbody>
          {shares.map(({ label, chances: [now = 0, was = 0] }) => (
            <tr>
              <th scope="row">{label}</th>
              <td class="track">
                <div class="bar" style={{ width: width(now) }} />
                {Math.abs(now - was) > 1e-12 && (
                  <div class="bar was" style={{ width: width(was) }} />
                )}
              </td>
              <td class="figure">
                {chanceText(now, 1)}
                {Math.abs(now - was) > 1e-12 && (
                  <small> {say("chances.was", { value: chanceText(was, 1) })}</small>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {mean && (
        <p class="muted">
          {say("chances.mean")} <strong>{mean}</strong>
          {meanBefore &&
            meanBefore !== mean &&
            series(["", say("chances.was", { value: meanBefore })])}
          {odds.odds[0]?.value === null && series(["", say("chances.ifAny")])}
        </p>
      )}
      {odds.errors.map(({ probability, message }) => (
        <p class="problem">
          {say("chances.error", { chance: chanceText(probability, 1) })} <Message text={message} />
        </p>
      ))}
    </div>
  );
}
