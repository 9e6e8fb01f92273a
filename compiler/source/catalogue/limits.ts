import { error } from "./entry.js";

export const limitMessages = {
  "over-limit": error<{ what: string; limit: number | string; hint: string }>(
    "A file or a ruleset is larger or more deeply nested than Skywright allows.",
    ({ what, limit, hint }) => [
      `This goes past the limit on ${what}, which is ${limit.toLocaleString("en")}.`,
      hint,
    ],
  ),
};
