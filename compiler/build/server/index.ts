import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { compile } from "../../index.js";
import { SheetError } from "../../sheets/fault.js";
import type { PdfRequest, SaveRequest, Snapshot } from "../../web/workbench/data.js";
import { filesOf } from "../../web/worker/project.js";
import { workbenchPage } from "../pages/workbench.js";
import { pdfRequestIn, Refusal, saveRequestIn } from "./requests.js";
import type { Workspace } from "./workspace.js";

const HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy": "frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

const ONLY_ITS_PAGE = "The workbench answers only its own page.";

/** Serves the workbench on loopback. No request can name a file to read, or write beyond the ruleset. */
export class WorkbenchServer {
  readonly #server: Server;
  readonly #listeners = new Set<ServerResponse>();
  readonly #token = randomUUID();
  readonly #workspace: Workspace;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#server = createServer((request, response) => {
      this.#answer(request, response).catch((error: Error) => {
        const status =
          error instanceof Refusal ? error.status : error instanceof SheetError ? 422 : 500;
        head(response, "text/plain; charset=utf-8", status).end(error.message);
      });
    });
  }

  /** Gives the page's address. */
  async listen(port: number): Promise<string> {
    await once(this.#server.listen(port, "127.0.0.1"), "listening");
    return `http://localhost:${this.#port}/`;
  }

  get #port(): number {
    const address = this.#server.address();
    if (address === null || typeof address === "string") throw new Error("It is not listening.");
    return address.port;
  }

  get #snapshot(): Snapshot {
    return { kind: "disk", ...this.#workspace.contents, token: this.#token };
  }

  /** Sends each open page the files as the workspace now has them. */
  publish(): void {
    for (const listener of this.#listeners) this.#tell(listener);
  }

  #tell(listener: ServerResponse): void {
    listener.write(`retry: 1000\ndata: ${JSON.stringify(this.#snapshot)}\n\n`);
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { host = "", origin } = request.headers;
    // Any other host name means DNS rebinding: a web page has pointed its own name at this machine.
    const hosts = ["localhost", "127.0.0.1"].map(
      (name) => new URL(`http://${name}:${this.#port}`).host,
    );
    if (!hosts.includes(host))
      throw new Refusal(403, `The workbench answers only at http://${hosts[0]}/.`);
    if (origin !== undefined && origin !== `http://${host}`) throw new Refusal(403, ONLY_ITS_PAGE);

    switch (`${request.method} ${request.url?.split("?")[0]}`) {
      case "GET /": {
        const page = workbenchPage(this.#snapshot);
        return void head(response, "text/html; charset=utf-8").end(page);
      }
      case "GET /events":
        this.#listeners.add(head(response, "text/event-stream"));
        response.on("close", () => this.#listeners.delete(response));
        return this.#tell(response);
      case "POST /pdf": {
        const pdf = await this.#pdf(await pdfRequestIn(request));
        return void head(response, "application/pdf").end(pdf);
      }
      case "POST /save":
        // A browser always names the page that posts, and no other page can read the token.
        if (origin === undefined) throw new Refusal(403, ONLY_ITS_PAGE);
        await this.#save(await saveRequestIn(request));
        return void head(response, "text/plain").end();
      default:
        throw new Refusal(404, "There is nothing here.");
    }
  }

  async #save({ token, path, text, over }: SaveRequest): Promise<void> {
    if (token !== this.#token) throw new Refusal(403, ONLY_ITS_PAGE);
    try {
      await this.#workspace.save(path, text, over);
    } finally {
      // After a refusal too, so that the page can merge what it had not yet seen.
      this.#workspace.read();
      this.publish();
    }
  }

  /** Compiles in memory, so that no edit can name a file on disk. */
  async #pdf({ edits, sheet, paper }: PdfRequest): Promise<string | Uint8Array> {
    const { project } = this.#snapshot;
    const compilation = compile(
      project.target,
      filesOf({ ...project, texts: { ...project.texts, ...edits } }),
    );
    const error = compilation.diagnostics.find(({ severity }) => severity === "error");
    if (error) throw new Refusal(422, error.message);
    const { buildSheets } = await import("../sheets.js");
    const files = await buildSheets(compilation, { formats: ["pdf"], paper });
    const file = files.find(({ path }) => path === `sheets/${sheet}.pdf`);
    if (file === undefined) throw new Refusal(404, "The ruleset has no such sheet.");
    return file.content;
  }
}

function head(response: ServerResponse, type: string, status = 200): ServerResponse {
  return response.writeHead(status, { ...HEADERS, "Content-Type": type });
}
