import type { JSX } from "preact";
import { Icon } from "./icon.js";
import { say } from "./words.js";

interface SearchProps {
  readonly label: string;
  readonly query: string;
  readonly found: number;
  readonly onChange: (query: string) => void;
  readonly onEnter: () => void;
}

export function Search({ label, query, found, onChange, onEnter }: SearchProps): JSX.Element {
  return (
    <div class="search">
      <Icon name="search" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={query}
        onInput={(event) => onChange(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key === "ArrowDown") step(event);
          if (event.key !== "Enter" || query === "") return;
          event.preventDefault();
          onEnter();
        }}
      />
      <span class="unseen" role="status">
        {query && say("ui.found", { count: found })}
      </span>
    </div>
  );
}

/** Moves the focus down or up the buttons of the list that follows a search box. Its container listens for keys with this. */
export function step(event: KeyboardEvent): void {
  const by = event.key === "ArrowDown" ? 1 : event.key === "ArrowUp" ? -1 : 0;
  const { target } = event;
  if (by === 0 || event.defaultPrevented || !(target instanceof HTMLElement)) return;
  const scope = target.closest(":has(> .search)");
  const stops = [
    ...(scope?.querySelectorAll<HTMLElement>(".search input, li button, summary") ?? []),
  ].filter((each) => !each.matches("details:not([open]) li *"));
  if (!stops.includes(target)) return;
  event.preventDefault();
  stops[stops.indexOf(target) + by]?.focus();
}

/** British and American spellings of a word come to the same. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/oeu/g, "eu"],
  [/our/g, "or"],
  [/([tv])re(?=s?\b)/g, "$1er"],
  [/vr/g, "ver"],
  [/([iy])z/g, "$1s"],
  [/ence/g, "ense"],
  [/ll/g, "l"],
];

function plain(text: string): string {
  const bare = text.normalize("NFD").replaceAll(/\p{M}/gu, "").toLowerCase();
  return SPELLINGS.reduce((words, [from, to]) => words.replaceAll(from, to), bare);
}

/** The items that have every word of the query. Those that have them in a short title come first. */
export function matching<T>(
  items: readonly T[],
  query: string,
  wordsOf: (item: T) => readonly [title: string, rest: string],
): readonly T[] {
  const words = plain(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return items;
  const has = (text: string): boolean => words.every((word) => text.includes(word));
  return items
    .flatMap((item) => {
      const [title = "", rest] = wordsOf(item).map(plain);
      return has(`${title} ${rest}`)
        ? { item, rank: has(title) ? title.length : Number.MAX_VALUE }
        : [];
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
