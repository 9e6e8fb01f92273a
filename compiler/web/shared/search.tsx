import type { JSX } from "preact";
import { Icon } from "./icon.js";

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
          if (event.key !== "Enter" || query === "") return;
          event.preventDefault();
          onEnter();
        }}
      />
      <span class="unseen" role="status">
        {query && `${found} found`}
      </span>
    </div>
  );
}

function plain(text: string): string {
  return text.normalize("NFD").replaceAll(/\p{M}/gu, "").toLowerCase();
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
