import type { Callable } from "../../model/ruleset.js";
import type { Condition } from "../../model/scene.js";
import { languageOf } from "../../wording/language.js";
import { message, noun } from "../../wording/phrase.js";
import { Phraser } from "../../wording/phraser.js";
import type { Context } from "../emitter.js";

/** What to tell a player for whom a condition fails: its `else`, or else words made from the condition. */
export function reasonOf(
  { when, reason, cost }: Pick<Condition, "when" | "reason" | "cost">,
  context: Context,
  rule?: Callable,
): string {
  if (reason) return context.prose(reason);
  const language = languageOf(context.ruleset);
  if (cost) return language.say("scene.cannotPay", { noun: noun(cost.field.label) });
  const phraser = new Phraser(language, (e) => context.evaluate(e), rule?.inputs.values());
  return language.text(message("scene.onlyIf", { when: phraser.condition(when) }));
}
