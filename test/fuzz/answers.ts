import { isRuleError } from "../../runtime/errors.js";

/** What shows that a value reached a user's text by mistake. */
export const GARBLED = /\bundefined\b|\bNaN\b|\[object /;

/** The result of a call, or the code of its refusal. Any other error is a crash, and is thrown on. */
export function answerOf(call: () => unknown) {
  try {
    return call();
  } catch (error) {
    if (isRuleError(error)) return error.code;
    throw error;
  }
}
