import type { SourceFile } from "../source/span.js";
import { child, entriesOf, scalarAt, type Mapping, type Scalar } from "../source/tree.js";
import { itemsOf, mappingOf, sameNode, without } from "./edit-tree.js";
import { finished } from "./finish.js";
import { HEADER_KEYS, readWritten, type Written } from "./folder.js";
import { EDIT_KEYS, editsFromArguments, editsOf } from "./house/edits.js";
import { pathText } from "./house/forms.js";
import { mergeHistories, replay, settle, type History, type Layer } from "./house/merge.js";
import { Patch, type Touch } from "./house/patch.js";
import { borrow, withImports } from "./import/index.js";
import { enforce } from "./limits.js";
import { idOf, type Import, type Loaded } from "./loaded.js";
import { locate, notFoundHint } from "./locate.js";
import { nextStage, type NameResolver, type Reading } from "./reading.js";
import { withImportedPresets } from "./spreadsheet/index.js";
import { sameTables } from "./spreadsheet/sources.js";

/** A ruleset with all that it extends applied. */
interface Resolved extends History {
  readonly loaded: Loaded;
  readonly written: Written;
  readonly parents: readonly Resolved[];
  /** The length of its longest chain of `extends`. */
  readonly depth: number;
}

type Parents = readonly [Resolved, ...Resolved[]];

/** Follows `extends` and `import`, and reads each ruleset once however many ways lead to it. */
export class Lineage {
  readonly #byPath = new Map<string, Resolved | undefined>();
  readonly #open = new Map<string, string>();

  constructor(
    private readonly reading: Reading,
    private readonly resolveNames: NameResolver,
  ) {}

  load(name: Scalar, set: readonly string[]): Loaded | undefined {
    const base = this.#resolve(name, ".", this.reading)?.loaded;
    if (base === undefined || set.length === 0) return base;
    const stage = nextStage(this.reading);
    const edits = editsFromArguments(set, stage);
    const patch = new Patch(base.root, edits, stage.reporter);
    this.#loseTrackIfFailed();
    const root = finished(patch.root, base.root, this.reading);
    const ownFiles = new Set(
      edits.changes.flatMap(({ key, value }) => [key.span.file, value.span.file]),
    );
    const { sources } = base;
    return { root, sources, ownFiles, base, edits: patch.touches, parents: [base], imports: [] };
  }

  /** Edits that failed, or that were made to a faulty base, may leave anything amiss. */
  #loseTrackIfFailed(): void {
    if (this.reading.reporter.failed) this.reading.damage.loseTrack();
  }

  #resolve(name: Scalar, folder: string, reading: Reading): Resolved | undefined {
    const { files, reporter } = reading;
    const location = locate(name.text, folder, files);
    const realPath = location && files.stat(location.header)?.realPath;
    if (location === undefined || realPath === undefined) {
      const facts = () => ({ name: name.text, hint: notFoundHint(name.text, folder, files) });
      return reporter.report("ruleset-not-found", name.span, facts);
    }
    if (this.#open.has(realPath)) {
      const circle = [...this.#open.values()].slice([...this.#open.keys()].indexOf(realPath));
      return reporter.report("extends-itself", name.span, {
        chain: [...circle, circle[0]].join(" → "),
      });
    }
    if (!this.#byPath.has(realPath)) {
      enforce("extendsDepth", this.#open.size, name.span);
      this.#open.set(realPath, location.header);
      const written = readWritten(location, reading);
      this.#byPath.set(realPath, written && this.#build(written, location.folder));
      this.#open.delete(realPath);
    }
    const resolved = this.#byPath.get(realPath);
    enforce("extendsDepth", this.#open.size + (resolved?.depth ?? 0), name.span);
    return resolved;
  }

  #build(written: Written, folder: string): Resolved | undefined {
    const names = itemsOf(child(written.root, "extends")).filter((name) => name.kind === "scalar");
    enforce("parents", names.length, names.at(-1)?.span ?? written.root.span);
    const stage = nextStage(this.reading);
    const parents = names.flatMap((name) => this.#resolve(name, folder, stage) ?? []);
    const imports = this.#imports(written, folder, stage);
    if (parents.length < names.length) return undefined;
    if (stage === this.reading) this.#loseTrackIfFailed();
    const [first, ...others] = parents;
    return (
      this.#copyOf(written, parents, imports) ??
      (first
        ? this.#extend(written, [first, ...others], imports)
        : this.#standAlone(written, imports))
    );
  }

  #imports({ root }: Written, folder: string, reading: Reading): Import[] {
    const entries = entriesOf(child(root, "import"));
    enforce("parents", entries.length, entries.at(-1)?.key.span ?? root.span);
    return entries.flatMap((entry) => {
      const from = scalarAt(entry.value, "from");
      const lender = from && this.#resolve(from, folder, reading)?.loaded;
      const { reporter, files } = nextStage(reading);
      const names = lender && this.resolveNames(lender, reporter, files);
      return lender && names ? borrow(entry, lender, names, reporter) : [];
    });
  }

  /** Two built packages may each carry a copy of one base. */
  #copyOf(
    { root, spreadsheets }: Written,
    parents: readonly Resolved[],
    imports: readonly Import[],
  ): Resolved | undefined {
    const [own, borrowed] = [unplaced(root), imports.map((each) => each.borrowed.root)];
    return [...this.#byPath.values()].find(
      (other) =>
        other?.parents.length === parents.length &&
        other.parents.every((parent, index) => parent === parents[index]) &&
        other.loaded.imports.length === imports.length &&
        other.loaded.imports.every((each, index) =>
          sameNode(each.borrowed.root, borrowed[index] ?? own),
        ) &&
        sameNode(unplaced(other.written.root), own) &&
        sameTables(other.written.spreadsheets, spreadsheets),
    );
  }

  /** A ruleset that extends nothing. */
  #standAlone(written: Written, imports: readonly Import[]): Resolved | undefined {
    const { reporter } = nextStage(this.reading);
    const edit = entriesOf(written.root).find(({ key }) => EDIT_KEYS.has(key.text))?.key;
    if (edit && imports.length === 0)
      return reporter.report("nothing-extended", edit.span, { key: edit.text });
    const unedited = withImports(written.root, imports, reporter);
    const edits = edit && { ...editsOf(written.root), declarations: [] };
    const whole = edits
      ? new Patch([...EDIT_KEYS].reduce(without, unedited), edits, reporter).root
      : unedited;
    if (reporter.failed) this.reading.damage.loseTrack();
    const own = finished(whole, edit && unedited, this.reading);
    const { root } = withImportedPresets(own, written, nextStage(this.reading).reporter);
    const loaded = {
      root,
      sources: sourcesOf(
        root,
        imports.flatMap(({ lender }) => lender.sources),
      ),
      ownFiles: filesOf(written),
      edits: [],
      parents: [],
      imports,
      written,
    };
    return {
      loaded,
      written,
      parents: [],
      depth: 0,
      layers: [layerOf(root, idOf(root))],
      overruled: new Set(),
    };
  }

  #extend(written: Written, parents: Parents, imports: readonly Import[]): Resolved {
    const { reporter } = nextStage(this.reading);
    const history = mergeHistories([...new Set(parents)]);
    const base = parents.length === 1 ? parents[0].loaded : merged(parents, history);
    const sections = entriesOf(base.root).filter(({ key }) => !HEADER_KEYS.has(key.text));
    const patch = new Patch(
      withImports(mappingOf(sections, written.root.span), imports, reporter),
      editsOf(written.root),
      reporter,
    );
    const settling = reporter.failed ? new Set() : settle(history, patch.touches, reporter);
    // The first file opened is the one that the user can do something about.
    for (const touch of this.#open.size === 1 ? patch.touches : []) {
      if (!touch.idle || settling.has(touch)) continue;
      reporter.report("changes-nothing", touch.typed.span, { path: pathText(touch.path) });
    }
    const whole = mappingOf(
      [...headerOf(written.root).entries.values(), ...patch.root.entries.values()],
      written.root.span,
    );
    if (reporter.failed) this.reading.damage.loseTrack();
    const patched = finished(whole, parents[0].loaded.root, this.reading);
    // A mistake in a spreadsheet does not end the load, so the same run checks every cell.
    const { root, touches: imported } = withImportedPresets(
      patched,
      written,
      nextStage(this.reading).reporter,
    );
    const touches = [...patch.touches, ...imported];
    const loaded = {
      root,
      sources: sourcesOf(root, [
        ...base.sources,
        ...imports.flatMap(({ lender }) => lender.sources),
      ]),
      ownFiles: filesOf(written),
      base,
      edits: touches,
      parents: parents.map((parent) => parent.loaded),
      imports,
      written,
    };
    return {
      loaded,
      written,
      parents,
      depth: 1 + parents.reduce((most, parent) => Math.max(most, parent.depth), 0),
      layers: [
        ...history.layers,
        ...imports.map(({ borrowed }) => layerOf(borrowed.root, idOf(root))),
        { id: idOf(root), touches: () => touches },
      ],
      overruled: history.overruled,
    };
  }
}

/** A layer that adds everything in a tree. */
function layerOf(root: Mapping, id: string): Layer {
  let touches: readonly Touch[] | undefined;
  return {
    id,
    touches: () =>
      (touches ??= editsOf(root).declarations.map(({ key, value }) => ({
        path: key.text.split("."),
        value,
        typed: key,
      }))),
  };
}

/** A tree less the keys that hold paths, which differ between two copies of one ruleset. */
function unplaced(root: Mapping): Mapping {
  return without(without(root, "extends"), "import");
}

/** Several parents as one ruleset, which goes by the name of the first. */
function merged(parents: Parents, history: History): Loaded {
  const all = [...new Set(parents)].map((parent) => parent.loaded);
  const root = replay(history, headerOf(parents[0].loaded.root));
  const sources = sourcesOf(
    root,
    all.flatMap((parent) => parent.sources),
  );
  return { root, sources, ownFiles: new Set<SourceFile>(), edits: [], parents: all, imports: [] };
}

function filesOf({ files, spreadsheets }: Written): Set<SourceFile> {
  return new Set([...files, ...spreadsheets.map(({ table }) => table.file)]);
}

function headerOf(root: Mapping): Mapping {
  return mappingOf(
    entriesOf(unplaced(root)).filter(({ key }) => HEADER_KEYS.has(key.text)),
    root.span,
  );
}

function sourcesOf(root: Mapping, inherited: readonly Mapping[]): Mapping[] {
  const own = child(root, "source");
  const all = own?.kind === "map" ? [own, ...inherited] : inherited;
  return all.filter((source, index) => all.findIndex((other) => sameNode(other, source)) === index);
}
