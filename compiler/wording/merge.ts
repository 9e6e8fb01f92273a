import { bindingOf } from "./brackets.js";
import {
  BINDS,
  isMessage,
  message,
  series,
  slotOf,
  statement,
  verbatim,
  type Logic,
  type Phrase,
} from "./phrase.js";
import type { Phraser } from "./phraser.js";

/** A statement taken apart, so that neighbours can share its subject and its verb. */
interface Claim {
  readonly verb: "is" | "is.not" | "is.ceased" | "gives" | "gives.not" | "includes";
  readonly subject?: Phrase;
  readonly objects: readonly Phrase[];
  /** States and limits can hold together, as values of one thing cannot. */
  readonly isState?: boolean;
}

const STATE_VERBS = { yes: "is", no: "is.not", ceased: "is.ceased", begun: undefined } as const;

function choicesIn(object: Phrase | undefined, joiner: "and" | "or"): readonly Phrase[] {
  if (object?.kind === "series") return object.joiner === joiner ? object.items : [];
  return object && bindingOf(object) === BINDS.word ? [object] : [];
}

function claimOf({ language, isTerse }: Phraser, phrase: Phrase): Claim | undefined {
  if (phrase.kind === "flag") {
    const { grammar } = language;
    const [own, label = phrase.label] = (!phrase.owner && grammar.splitAtVerb(phrase.label)) || [];
    const [state, verb] = [grammar.stateOf(label), STATE_VERBS[phrase.polarity]];
    // A state with a conjunction or a denial of its own cannot share one.
    if (!state || !verb || /\b(and|or|not)\b|,/.test(state)) return undefined;
    const subject =
      own === undefined
        ? phrase.owner
        : own === language.say("you")
          ? message("you")
          : verbatim(own);
    return { verb, subject, objects: [verbatim(state)], isState: true };
  }
  if (phrase.kind !== "message") return undefined;
  const subject = slotOf(phrase, "subject");
  switch (phrase.id) {
    case "is":
    case "is.not":
    case "gives":
    case "gives.not":
      return { verb: phrase.id, subject, objects: choicesIn(slotOf(phrase, "object"), "or") };
    case "is.under":
    case "is.atMost":
    case "is.over":
    case "is.atLeast": {
      const object = slotOf(phrase, "object");
      if (isTerse || !object || bindingOf(object) !== BINDS.word) return undefined;
      const limit = message("limit", { bound: phrase.id.slice(3), object });
      return { verb: "is", subject, objects: [limit], isState: true };
    }
    case "is.noneOf":
      return { verb: "is.not", subject, objects: choicesIn(slotOf(phrase, "choices"), "and") };
    case "is.neither":
    case "gives.neither": {
      const objects = ["first", "second"].flatMap((name) => slotOf(phrase, name) ?? []);
      return { verb: phrase.id === "is.neither" ? "is.not" : "gives.not", subject, objects };
    }
    case "includes":
      return {
        verb: "includes",
        subject: slotOf(phrase, "list"),
        objects: choicesIn(slotOf(phrase, "item"), "or"),
      };
    default:
      return undefined;
  }
}

/** "A or B" has one subject under "or", and "neither A nor B" under "and". */
function canShare({ verb, objects, isState }: Claim, joiner: Logic["joiner"]): boolean {
  if (objects.length === 0) return false;
  return ["is", "gives", "includes"].includes(verb)
    ? joiner === "or" || isState === true
    : joiner === "and";
}

function phraseOf({ verb, subject, objects }: Claim, joiner: Logic["joiner"]): Phrase {
  const [first, second, third] = objects;
  const object = series(objects, verb === "is" ? joiner : "or");
  if (subject === undefined && verb === "is.not" && first && second && !third)
    return statement("flag.neither", { first, second });
  if (subject === undefined)
    return verb === "is" ? object : statement("flag.none", { verb: verb.slice(3), object });
  if (verb === "includes") return statement(verb, { list: subject, item: object });
  if ((verb === "is.not" || verb === "gives.not") && first && second && !third)
    return statement(verb === "is.not" ? "is.neither" : "gives.neither", {
      subject,
      first,
      second,
    });
  return statement(verb, { subject, object });
}

/**
 * Neighbouring statements about one subject as one: "you are not stalling, held or grounded".
 * None of them may roll dice, since two rolls would then read as one.
 */
export function mergedStatements(
  phraser: Phraser,
  joiner: Logic["joiner"],
  statements: readonly Phrase[],
): Phrase[] {
  const merged: Phrase[] = [];
  let open: Claim | undefined;
  for (const each of statements) {
    const found = claimOf(phraser, each);
    // States with no subject are no shorter for being joined, unless they share a "not".
    const isIdle = found?.verb === "is" && found.subject === undefined;
    const claim = found && canShare(found, joiner) && !isIdle ? found : undefined;
    if (
      open &&
      claim &&
      open.verb === claim.verb &&
      open.isState === claim.isState &&
      isAlike(phraser, open.subject, claim.subject)
    ) {
      open = { ...open, objects: [...open.objects, ...claim.objects] };
      merged.splice(-1, 1, phraseOf(open, joiner));
    } else {
      open = claim;
      merged.push(each);
    }
  }
  return merged;
}

function isAlike(phraser: Phraser, a: Phrase | undefined, b: Phrase | undefined): boolean {
  return a && b ? (isMessage(a, "you") && isMessage(b, "you")) || phraser.readsAs(a, b) : a === b;
}
