// A rule may ask what the tests before it have settled, as when two outcomes share a line. The code
// is right, but TypeScript objects, and takes a value in a branch that cannot be reached for `never`.

export interface Complaint {
  readonly code: number;
  readonly start: number;
  readonly message: string;
}

/** That a comparison or a condition always comes out one way. */
const SETTLED = new Set([2367, 2839, 2845, 2872, 2873]);
const SPREAD_OF_NEVER = 2698;
const NOTE = "// @ts-expect-error The rule asks this even where the answer is known.";

/** A complaint that has some other cause. One `never` may set off any other in its function. */
export function firstFault(text: string, complaints: readonly Complaint[]): Complaint | undefined {
  const functionOf = ({ start }: Complaint): number => text.lastIndexOf("\n}\n", start);
  const unreachable = new Set(
    complaints
      .filter(({ code, message }) => code === SPREAD_OF_NEVER || /type 'never'/i.test(message))
      .map(functionOf),
  );
  return complaints.find((each) => !SETTLED.has(each.code) && !unreachable.has(functionOf(each)));
}

/** The text with a note above each line complained of, so that it type-checks for anyone. */
export function withNotes(text: string, complaints: readonly Complaint[]): string {
  const lines = new Set(complaints.map(({ start }) => text.lastIndexOf("\n", start) + 1));
  const cuts = [0, ...[...lines].toSorted((a, b) => a - b)];
  const [first, ...flagged] = cuts.map((cut, index) => text.slice(cut, cuts[index + 1]));
  return [first, ...flagged.map((part) => `${/^ */.exec(part)![0]}${NOTE}\n${part}`)].join("");
}
