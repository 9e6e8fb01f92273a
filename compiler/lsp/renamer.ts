import { statSync } from "node:fs";
import { basename } from "node:path";
import type { Range, WorkspaceEdit } from "vscode-languageserver/node";
import { lineOf } from "../check/freshness.js";
import { Refusal } from "../service/rename/index.js";
import type { Documents } from "./documents.js";
import type { OpenRuleset } from "./open-ruleset.js";
import type { Workspace } from "./workspace.js";

/** Renames through an editor, which applies the edits to its buffers and saves them when it likes. */
export class Renamer {
  /** The last rename: the file that it began in, and when each file that it changed had been saved. */
  #last?: { path: string; text?: string; saved: ReadonlyMap<string, number | undefined> };

  constructor(
    private readonly workspace: Workspace,
    private readonly documents: Documents,
  ) {}

  prepare(
    { service }: OpenRuleset,
    path: string,
    offset: number,
  ): { range: Range; placeholder: string } {
    if (/[\\/]node_modules[\\/]/.test(path))
      throw new Refusal(
        "This ruleset is part of an installed package, so its names cannot be changed here.",
      );
    this.#refuseUnsaved();
    const { span, name } = service.prepareRename(path, offset);
    return { range: this.documents.rangeOf(span), placeholder: name };
  }

  rename(ruleset: OpenRuleset, path: string, offset: number, name: string): WorkspaceEdit {
    this.prepare(ruleset, path, offset);
    const houseRules = this.workspace.rulesets.flatMap(({ compilation }) => {
      const bases = compilation?.loaded ? [...lineOf(compilation.loaded)].slice(1) : [];
      const isOnIt = bases.some(({ written }) => written?.files[0]?.path === ruleset.header);
      return compilation && isOnIt ? compilation : [];
    });
    const edits = ruleset.service.rename(path, offset, name, this.workspace.files(), houseRules);
    const saved = new Map(edits.map(({ span: { file } }) => [file.path, savedAt(file.path)]));
    this.#last = { path, text: this.documents.at(path)?.getText(), saved };
    return this.documents.workspaceEdit(edits);
  }

  /** An editor may hold a changed PO file without showing it to us. Edits to the saved text would then garble it. */
  #refuseUnsaved(): void {
    const last = this.#last;
    if (last === undefined || this.documents.at(last.path)?.getText() === last.text) return;
    for (const [path, time] of last.saved)
      if (!this.documents.at(path) && savedAt(path) === time)
        throw new Refusal(`Save ${basename(path)} first, since the last rename changed it.`);
  }
}

function savedAt(path: string): number | undefined {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs;
}
