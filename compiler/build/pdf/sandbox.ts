import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { libraryFile, packageRoot, readPacked } from "../disk.js";
import type { Fonts } from "./fonts.js";
import { typstFault, type Job, type Typst } from "./typst.js";

export interface SandboxSetup {
  readonly module: WebAssembly.Module;
  readonly template: string;
  /** The only folder whose files the template may read. */
  readonly folder: string | undefined;
  readonly ownFonts: readonly Uint8Array[];
  readonly bundledFonts: readonly Uint8Array[];
}

export interface SandboxRequest extends Job {
  /** The `metadata` that is wanted. Without it, the answer is the PDF. */
  readonly label?: string;
}

export type SandboxAnswer<Value> = { readonly value: Value } | { readonly problem: string };

let compiled: Promise<WebAssembly.Module> | undefined;

/**
 * Typst as WebAssembly, for a publisher's template, font or logo. It has no way to the installed
 * fonts, the disk or the network but what we hand it. It runs in a thread because ending the
 * thread is the only way to free its memory.
 */
export async function sandboxedTypst(
  template: string,
  fonts: Fonts,
  folder: string | undefined,
): Promise<Typst> {
  compiled ??= WebAssembly.compile(readPacked(libraryFile("typst.wasm")));
  const workerData: SandboxSetup = {
    module: await compiled,
    template,
    folder,
    ownFonts: fonts.own,
    bundledFonts: fonts.bundled,
  };
  let worker: Worker | undefined;

  async function ask<Value>(request: SandboxRequest): Promise<Value> {
    // A flag that suits the main script, such as --input-type, would stop this one.
    worker ??= new Worker(join(packageRoot, "dist", "typst-worker.js"), {
      workerData,
      execArgv: [],
    });
    worker.postMessage(request);
    const answer: SandboxAnswer<Value> = (await once(worker, "message"))[0];
    return "problem" in answer ? typstFault(answer.problem) : answer.value;
  }

  return {
    query: (job, label) => ask({ ...job, label }),
    pdf: ask,
    async release() {
      await worker?.terminate();
      worker = undefined;
    },
  };
}
