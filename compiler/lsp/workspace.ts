import { dirname } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Connection, Diagnostic as Message } from "vscode-languageserver/node";
import type { Compilation } from "../execute/compilation.js";
import type { Files } from "../source/files.js";
import { Placer, type Placed } from "./diagnostics.js";
import { pathOf, type Documents } from "./documents.js";
import { headerOf } from "./membership.js";
import { OpenRuleset, snapshot } from "./open-ruleset.js";
import { Watcher } from "./watcher.js";

/** Enough turns of the event loop for the connection to send a message, or to hand over one that is waiting. */
const QUIET_TURNS = 5;

/** The rulesets that are open in an editor. It checks each when its files change, and publishes the messages. */
export class Workspace {
  /** By the path of each one's header. */
  readonly #rulesets = new Map<string, OpenRuleset>();
  /** By the URI of each open document that is part of one. */
  readonly #owners = new Map<string, OpenRuleset>();
  readonly #messages = new WeakMap<OpenRuleset, readonly Placed[]>();
  /** The URIs whose last messages the editor still shows. */
  #marked = new Set<string>();
  /** The real paths of the folders in which something has changed since the last check. */
  readonly #changed = new Set<string>();
  /** The URIs of the documents that have changed. */
  readonly #edited = new Set<string>();
  readonly #watcher: Watcher;
  #quietTurns = Infinity;

  constructor(
    private readonly connection: Connection,
    private readonly documents: Documents,
  ) {
    this.#watcher = new Watcher(
      (folder) => {
        this.#changed.add(folder);
        void this.#checkSoon();
      },
      (message) => connection.console.warn(message),
    );
    const edited = ({ document }: { document: { uri: string } }): void => {
      this.#edited.add(document.uri);
      void this.#checkSoon();
    };
    documents.open.onDidChangeContent(edited);
    documents.open.onDidClose(edited);
  }

  get rulesets(): OpenRuleset[] {
    return [...this.#rulesets.values()];
  }

  files(): Files {
    return snapshot(this.documents.texts());
  }

  /** The ruleset that a document is part of, checked as it now stands. */
  rulesetOf(uri: string): OpenRuleset | undefined {
    this.#check();
    return this.#owners.get(uri);
  }

  /** No time is let pass. Keys that are already waiting are taken first, and checked as one. */
  async #checkSoon(): Promise<void> {
    const isWaiting = this.#quietTurns < QUIET_TURNS;
    this.#quietTurns = 0;
    if (isWaiting) return;
    do await nextTurn();
    while (++this.#quietTurns < QUIET_TURNS);
    const isChanged = this.#edited.size + this.#changed.size > 0;
    this.#guarded(() => (isChanged ? this.#check() : this.#prove()));
    if (this.rulesets.some(({ isProved }) => !isProved)) void this.#checkSoon();
  }

  #check(): void {
    if (this.#edited.size + this.#changed.size === 0) return;
    const [texts, files] = [this.documents.texts(), this.files()];
    const edited = [...this.#edited];
    const folders = edited.flatMap((uri) => {
      const path = pathOf(uri) ?? "";
      return files.stat(dirname(files.stat(path)?.realPath ?? path))?.realPath ?? [];
    });
    const changed = [...folders, ...this.#changed];
    this.#edited.clear();
    this.#changed.clear();
    this.#sortDocuments(files);
    // The ruleset that is being typed in comes first, and then any house rules on it.
    const due = new Set([
      ...edited.flatMap((uri) => this.#owners.get(uri) ?? []),
      ...this.rulesets.filter(
        (each) => !each.compilation || changed.some((folder) => each.folders.has(folder)),
      ),
    ]);
    if (due.size === 0) this.#publish();
    for (const ruleset of due) {
      this.#place(ruleset, ruleset.check(texts), files);
      this.#publish(ruleset);
    }
    this.#watcher.follow(new Set(this.rulesets.flatMap((each) => [...each.folders])));
  }

  /** Finds the ruleset of each open document, and lets go of those that have none left. */
  #sortDocuments(files: Files): void {
    const known = new Map(this.#rulesets);
    this.#rulesets.clear();
    this.#owners.clear();
    for (const uri of this.documents.open.keys()) {
      const header = headerOf(pathOf(uri) ?? "", files);
      if (header === undefined) continue;
      const ruleset = this.#rulesets.get(header) ?? known.get(header) ?? new OpenRuleset(header);
      this.#rulesets.set(header, ruleset);
      this.#owners.set(uri, ruleset);
    }
  }

  /** Runs the examples of one ruleset that is waiting for that. */
  #prove(): void {
    const ruleset = this.rulesets.find(({ isProved }) => !isProved);
    if (ruleset === undefined) return;
    const before = JSON.stringify(this.#messages.get(ruleset));
    this.#place(ruleset, ruleset.prove(this.documents.texts()), this.files());
    if (JSON.stringify(this.#messages.get(ruleset)) !== before) this.#publish(ruleset);
  }

  #place(ruleset: OpenRuleset, compilation: Compilation, files: Files): void {
    this.#messages.set(
      ruleset,
      new Placer(ruleset.header, files, this.documents).place(compilation),
    );
  }

  /** Sends the messages of each document that has or had any, and answers each open one of `checked`. */
  #publish(checked?: OpenRuleset): void {
    const all = this.rulesets.flatMap((each) => this.#messages.get(each) ?? []);
    const marked = new Set(all.map(({ uri }) => uri));
    const answered = [...this.#owners].flatMap(([uri, owner]) => (owner === checked ? uri : []));
    for (const uri of new Set([...answered, ...marked, ...this.#marked])) {
      // A base's mistake is found by the base and by each house rule on it.
      const once = new Map<string, Message>(
        all
          .filter((each) => each.uri === uri)
          .map(({ message }) => [JSON.stringify(message), message]),
      );
      const version = this.documents.open.get(uri)?.version;
      void this.connection.sendDiagnostics({ uri, version, diagnostics: [...once.values()] });
    }
    this.#marked = marked;
  }

  /** A fault in the compiler must not end the server, and with it the help in every other file. */
  #guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.connection.console.error(error instanceof Error ? String(error.stack) : String(error));
      this.connection.window.showErrorMessage(
        `Skywright could not check this text: ${String(error)}`,
      );
    }
  }
}
