import type { IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";
import { LIMITS } from "../../load/limits.js";
import type { PdfRequest, SaveRequest } from "../../web/workbench/data.js";
import { PAPERS } from "../sheet-options.js";

/** A request that is turned down. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

async function fieldsIn(request: IncomingMessage): Promise<Map<string, unknown>> {
  // Escapes can make text twice as long in JSON.
  if (!(Number(request.headers["content-length"]) <= 2 * LIMITS.rulesetSize.most))
    throw new Refusal(413, "The request must give its length, and be no larger than a ruleset.");
  const body = await json(request).catch(() => undefined);
  return new Map(Object.entries(body ?? {}));
}

function isTexts(value: unknown): value is Record<string, string> {
  return (
    typeof value === "object" &&
    value !== null &&
    Object.values(value).every((text) => typeof text === "string")
  );
}

export async function pdfRequestIn(request: IncomingMessage): Promise<PdfRequest> {
  const fields = await fieldsIn(request);
  const [edits, sheet] = [fields.get("edits"), fields.get("sheet")];
  const paper = PAPERS.find((each) => each === fields.get("paper"));
  if (!isTexts(edits) || typeof sheet !== "string" || paper === undefined)
    throw new Refusal(400, "The request must be JSON with edits, sheet and paper.");
  return { edits, sheet, paper };
}

export async function saveRequestIn(request: IncomingMessage): Promise<SaveRequest> {
  const fields = await fieldsIn(request);
  const field = (name: keyof SaveRequest): string => {
    const value = fields.get(name);
    if (typeof value === "string") return value;
    throw new Refusal(400, "The request must be JSON with token, path, text and over.");
  };
  return { token: field("token"), path: field("path"), text: field("text"), over: field("over") };
}
