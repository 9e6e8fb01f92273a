import { Reporter } from "../source/diagnostic.js";
import { joinSpans, textOf, type Span } from "../source/span.js";
import { entriesOf, type Entry, type Mapping, type Node } from "../source/tree.js";
import { mappingOf, scalarOf } from "./edit-tree.js";
import { isGroup } from "./groups.js";
import { chunksOf, type Chunk } from "./yaml/chunks.js";

/** Sections whose entries declare no name of their own, so that the loss of one may show anywhere. */
const FAR_REACHING = new Set(["import", "change", "add"]);

/**
 * What the mistakes in a ruleset's YAML have cost it. A declaration that holds one is left out, so
 * that the checker can still have the rest. This knows which of its messages would follow from that.
 */
export class Damage {
  /** Takes the messages of each stage that runs after a mistake, since they may follow from it. */
  readonly unheard = new Reporter();
  /** How many mistakes have been noted. */
  extent = 0;
  readonly #faulty = new Set<Node>();
  readonly #lost: Span[] = [];
  /** The names of the declarations that have lost any part, and every word that was lost. */
  readonly #names = new Set<string>();
  readonly #words = new Set<string>();
  #isBoundless = false;

  /** Notes a key or a value that holds a mistake. */
  mark(node: Node): void {
    this.#faulty.add(node);
    this.extent++;
  }

  /** Notes an entry that is in no tree. */
  lose(span: Span): void {
    const words = wordsIn(textOf(span));
    for (const word of words) this.#words.add(word);
    for (const name of words.slice(0, 1)) this.#names.add(name);
    this.#lost.push(span);
    this.extent++;
  }

  /** Notes a loss whose reach cannot be told. */
  loseTrack(): void {
    this.#isBoundless = true;
    this.extent++;
  }

  /** A tree less each declaration that holds a node marked since the last call. */
  pruned(tree: Mapping): Mapping {
    if (this.#faulty.size === 0) return tree;
    const sound = this.#prunedGroup(tree, []);
    this.#faulty.clear();
    return sound;
  }

  #prunedGroup(group: Mapping, path: readonly string[]): Mapping {
    if (this.#faulty.has(group)) this.#noteLossIn(path);
    let isWhole = true;
    const kept = entriesOf(group).flatMap((entry): Entry[] => {
      const { key, value } = entry;
      const here = [...path, key.text];
      if (value.kind === "map" && isGroup(here) && !this.#faulty.has(key)) {
        const rest = this.#prunedGroup(value, here);
        isWhole &&= rest === value;
        return [rest === value ? entry : { key, value: rest }];
      }
      if (this.#isSound(entry)) return [entry];
      isWhole = false;
      this.#noteLossIn(path);
      // A name that is misspelt may have been meant for any.
      if (this.#faulty.has(key) && !/^[a-z][a-z\d_]*$/.test(key.text)) this.loseTrack();
      this.#names.add(key.text);
      this.lose(key.span.file === value.span.file ? joinSpans(key.span, value.span) : value.span);
      return path[0] === "rules" ? this.#remains(entry) : [];
    });
    return isWhole ? group : mappingOf(kept, group.span);
  }

  #noteLossIn([section, name]: readonly string[]): void {
    if (section === undefined || FAR_REACHING.has(section)) this.loseTrack();
    if (name !== undefined) this.#names.add(name);
  }

  #isSound({ key, value }: Entry): boolean {
    return !this.#faulty.has(key) && !this.#holdsFault(value);
  }

  #holdsFault(node: Node): boolean {
    if (this.#faulty.has(node)) return true;
    if (node.kind === "list") return node.items.some((item) => this.#holdsFault(item));
    return node.kind === "map" && !entriesOf(node).every((entry) => this.#isSound(entry));
  }

  /** A rule's sound inputs and steps, which an editor offers while the rest is being typed. */
  #remains({ key, value }: Entry): Entry[] {
    if (this.#faulty.has(key) || value.kind !== "map") return [];
    const parts = entriesOf(value).flatMap((part) => {
      if (!/^(inputs|steps)$/.test(part.key.text) || part.value.kind !== "map") return [];
      const sound = entriesOf(part.value).filter((entry) => this.#isSound(entry));
      return [{ key: part.key, value: mappingOf(sound, part.value.span) }];
    });
    // The empty formula keeps the rule itself out of the model.
    const body = { key: scalarOf("formula", key.span), value: scalarOf("", key.span) };
    return [{ key, value: mappingOf([...parts, body], value.span) }];
  }

  /** Whether an error at `span` may come of something that was left out. */
  mayExplain(span: Span): boolean {
    if (this.#isBoundless || this.unheard.failed) return true;
    if (wordsIn(textOf(span)).some((word) => this.#words.has(word))) return true;
    const declaration = declarationAt(span);
    // A line that is not indented far enough ends the declaration that it belongs to.
    const isCutShort = this.#lost.some(
      ({ file, start }) =>
        file === span.file &&
        start >= declaration.start &&
        /^ *$/.test(file.text.slice(declaration.end, start)),
    );
    return isCutShort || wordsIn(textOf(declaration)).some((word) => this.#names.has(word));
  }
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[a-z]\w*/g) ?? [];
}

/** The lines of the rule, the scene or the like in which `span` starts; or all that may be those. */
function declarationAt({ file, start: offset }: Span): Span {
  const holds = ({ start, end }: Chunk): boolean => start <= offset && offset < end;
  const section = chunksOf(file.text)?.find(holds);
  const whole = { start: 0, end: file.text.length };
  const { start, end } = section?.group?.chunks.find(holds) ?? section ?? whole;
  return { file, start, end };
}
