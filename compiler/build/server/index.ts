import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { text as readText } from "node:stream/consumers";
import { isObject } from "../../../runtime/inputs.js";
import { compile } from "../../index.js";
import { LIMITS } from "../../load/limits.js";
import { SheetError } from "../../sheets/fault.js";
import type { PdfRequest, Snapshot } from "../../web/workbench/data.js";
import { filesOf } from "../../web/worker/project.js";
import { PAPERS } from "../sheet-options.js";
import { workbenchPage } from "../pages/workbench.js";

const HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy": "frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

/** A request that is turned down. */
class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Serves the workbench on loopback. No request makes it read a ruleset's file, or write any. */
export class WorkbenchServer {
  readonly #server: Server;
  readonly #listeners = new Set<ServerResponse>();
  #snapshot: Snapshot;

  constructor(snapshot: Snapshot) {
    this.#snapshot = snapshot;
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

  publish(snapshot: Snapshot): void {
    this.#snapshot = snapshot;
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
    if (origin !== undefined && origin !== `http://${host}`)
      throw new Refusal(403, "The workbench answers only its own page.");

    switch (`${request.method} ${request.url?.split("?")[0]}`) {
      case "GET /": {
        const page = await workbenchPage(this.#snapshot);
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
      default:
        throw new Refusal(404, "There is nothing here.");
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

async function pdfRequestIn(request: IncomingMessage): Promise<PdfRequest> {
  // Escapes can make text twice as long in JSON.
  if (!(Number(request.headers["content-length"]) <= 2 * LIMITS.rulesetSize.most))
    throw new Refusal(413, "The request must give its length, and be no larger than a ruleset.");
  const malformed = new Refusal(400, "The request must be JSON with edits, sheet and paper.");
  const body = await readText(request);
  let asked: PdfRequest;
  try {
    asked = { ...JSON.parse(body) };
  } catch {
    throw malformed;
  }
  const { edits, sheet, paper } = asked;
  const hasEdits =
    isObject(edits) && Object.values(edits).every((text) => typeof text === "string");
  if (!hasEdits || typeof sheet !== "string" || !PAPERS.includes(paper)) throw malformed;
  return asked;
}
