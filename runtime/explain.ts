export { explanationText, spokenChildren } from "./explanation.js";
export type { Explanation, Reason } from "./explanation.js";
