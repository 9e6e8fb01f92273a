import { midSentence as uncapitalised } from "../../runtime/words.js";
import type { Grammar } from "./grammar.js";

// What can be told of an English label from its form. Each guess errs toward "cannot tell", since
// such a label is then quoted, and a quoted label fits any sentence.

/** A sheet asks the same of a few hundred labels many times. */
function remembered<T>(judge: (label: string) => T): (label: string) => T {
  const known = new Map<string, { answer: T }>();
  return (label) => {
    let entry = known.get(label);
    if (entry === undefined) known.set(label, (entry = { answer: judge(label) }));
    return entry.answer;
  };
}

function anyOf(...lines: readonly string[]): string {
  return `(?:${lines.join(" ").replaceAll(" ", "|")})`;
}

/** These open no name, whatever capitals follow: "A critical succeeds", "You have the Run feat". */
const PLAIN_OPENING = /^(An?|The|You|Your|It|There|Has|Is|Can) /;

const midSentence = remembered((label): string => {
  return PLAIN_OPENING.test(label)
    ? label.replace(/./, (first) => first.toLowerCase())
    : uncapitalised(label);
});

const DENIALS: readonly (readonly [yes: string, no: string, ceased: string])[] = [
  ["is", "is not", "is no longer"],
  ["are", "are not", "are no longer"],
  ["was", "was not", "was not"],
  ["can", "cannot", "can no longer"],
  ["may", "may not", "may no longer"],
  ["must", "need not", "need no longer"],
  ["will", "will not", "will no longer"],
  ["has", "lacks", "no longer has"],
  ["have", "lack", "no longer have"],
];

// The denials come first, so that "is not" is not taken for "is".
const AUXILIARY = new RegExp(
  `\\b(${[...DENIALS.map(([, no]) => no), ...DENIALS.map(([yes]) => yes)].join("|")})\\b`,
);

/** Verbs that labels use, and that are seldom plural nouns. "Attacks" and "moves" could be either. */
const PLAIN_VERB = new RegExp(
  `\\b(${anyOf(
    "keep provoke meet threaten stay hold need use count allow take give get lose win beat see",
    "know stand succeed fail fit suit follow ignore avoid resist prevent stop break make come lie",
    "leave bring put add include help cause become hover shoot overshoot arrive want swim breathe survive",
    "carr(?=ie) appl(?=ie) fl(?=ie) qualif(?=ie) go(?=e) reach(?=e) catch(?=e)",
  )})(ie|e)?s\\b`,
);

/** "provokes", "victim flies": a word that may be a verb, which a bare "not" would garble. */
const MAY_HAVE_VERB = /\p{L}(?<![aiosu])s\b/u;

const PREPOSITION = anyOf(
  "of in on off out at by to up for from with without under over within above below behind",
  "through after before against past toward towards",
);

const PARTICIPLE = anyOf(
  "\\w+[^e\\s]ed held fallen flown spent stuck hidden caught broken torn thrown blown shaken",
  "frozen sunk bound hit struck won lost",
);

const ADJECTIVE = anyOf(
  "\\w+less \\w+borne \\w+ous \\w+ful \\w{4,}able \\w{3,}ible \\w+ensive (?:in)?active evasive",
  "prone down aloft calm steep near far able exempt inside outside ready alive dead blind deaf",
  "asleep awake free safe open empty full high low fast slow heavy tricky windy stormy foggy",
  "steady unsteady stable unstable aware unaware wet dry hot cold lucky dizzy ordinary",
);

/** Past forms that tell what someone did, and not what state they are in. */
const DEED = new RegExp(
  `^(already )?(${anyOf("landed drifted hovered moved fled dived crashed arrived acted died")}\\b|\\w+ed (a|an|the) )`,
);

/** "diving", "riding a mount", "off balance", "small enough"; but not "closing provokes". */
const STATE = new RegExp(
  `^((not|already|still) )?(${[
    `(\\w+ing|${PARTICIPLE}|${ADJECTIVE})( (a|an|as|the|yourself|enough|downwind|upwind|${PREPOSITION})\\b|$)`,
    `(both )?(in|on|off|out|at|under|within|above|below|behind|very|too)\\b`,
    "upside down$|\\w+ enough$",
  ].join("|")})`,
);

/** "after you move", "manoeuvres with", "flown this turn", "roll the wind", "upwind". */
const NOT_A_NOUN = new RegExp(
  [
    `^(${PREPOSITION}|when|how|whether|if)\\b(?!-)`,
    ` ${PREPOSITION}$`,
    `^(${PARTICIPLE}|${ADJECTIVE}|harder|easier|nearer)($| (${PREPOSITION}|this|so|back|downwind|forward)\\b)`,
    `^${anyOf("across ahead aside upwind downwind upward outward forward lasts")}$`,
    `^\\w+(?<! ${PREPOSITION}) (a|an|the|your) `,
  ].join("|"),
);

/** "the attack missed", "mount charges". It is printed as it stands, but never denied. */
const LIKELY_CLAUSE = new RegExp(
  `^(you |both \\w+$|the \\w+ \\w+ed$|(?!${PARTICIPLE} )(\\w+ ){1,2}${anyOf(
    "passes drags charges attacks crashes locks calls crosses helps moves rolls",
  )}\\b)`,
);

const DETERMINER = /^(a|an|the|its|your|all|each|no|own|yours|theirs|mine)\b/;

/** "hits", "foe's ribbons"; but not "bonus", "theirs" or "range in squares". */
const PLURAL = /^(?!.*\b(or|and)\b)[\p{L}' -]*(?<![aiosu']|our|eir|mean)s$/u;

/** What follows the noun that a verb agrees with: "attacks of opportunity", "moves left". */
const AFTER_NOUN = new RegExp(
  ` (${PREPOSITION}|that|so far|apart|upward|downward|outward|missing|left|made|run|harder|larger|${PARTICIPLE}(?=$| (${PREPOSITION}|this|or|and) ))\\b(?!-).*`,
);

const UNCOUNTED = /^(damage|armou?r|cover|headway|experience|movement|aid|fuel|ammunition)$/;

function headOf(label: string): string {
  return label.toLowerCase().replace(AFTER_NOUN, "");
}

const isPlural = remembered((label): boolean => {
  return PLURAL.test(headOf(label));
});

const isNoun = remembered((label): boolean => {
  return !NOT_A_NOUN.test(label.toLowerCase());
});

const takesArticle = remembered((label): boolean => {
  return isNoun(label) && !DETERMINER.test(label.toLowerCase());
});

const stateOf = remembered((label): string | undefined => {
  const words = midSentence(label);
  const isState = STATE.test(words) && !DEED.test(words) && !AUXILIARY.test(words);
  return isState ? words : undefined;
});

/** "keeps up" as "keep up", with `before` ahead of its verb. */
function withBareVerb(words: string, before: string): string {
  return words.replace(
    PLAIN_VERB,
    (_, stem: string, end?: string) => before + stem + (end === "ie" ? "y" : ""),
  );
}

const AGREEING: Readonly<Record<string, string>> = {
  is: "are",
  has: "have",
  was: "were",
  lacks: "lack",
};

function denied(words: string, polarity: "no" | "ceased"): string | undefined {
  const not = polarity === "no" ? "not" : "no longer";
  if (words.startsWith("not ")) return words.slice("not ".length);
  if (words.startsWith("no ")) return undefined;
  if (/\bha(s|ve) \w+(ed|en)\b/.test(words)) return words.replace(/\bha(s|ve)\b/, "$& not");
  const [verb] = AUXILIARY.exec(words) ?? [];
  const owned = new RegExp(`\\b(${verb}) an? `);
  if (polarity === "no" && verb?.startsWith("ha") && owned.test(words))
    return words.replace(owned, "$1 no ");
  for (const [yes, no, ceased] of DENIALS) {
    if (verb === no) return words.replace(AUXILIARY, yes);
    if (verb === yes) return words.replace(AUXILIARY, polarity === "no" ? no : ceased);
  }
  if (PLAIN_VERB.test(words))
    return polarity === "no"
      ? withBareVerb(words, "does not ")
      : words.replace(PLAIN_VERB, "no longer $&");
  return MAY_HAVE_VERB.test(words) && !STATE.test(words) ? undefined : `${not} ${words}`;
}

function verbAt(words: string): number | undefined {
  return (AUXILIARY.exec(words) ?? PLAIN_VERB.exec(words))?.index;
}

function runsFrom(labels: readonly string[], first: RegExp, later: RegExp): boolean {
  const at = (word: RegExp): number => labels.findIndex((label) => word.test(label));
  return at(first) >= 0 && at(first) < at(later);
}

export const ENGLISH_GRAMMAR: Grammar = {
  midSentence,
  isPlural,
  isNoun,
  takesArticle,
  stateOf,
  splitAtVerb(label) {
    const [, subject, rest] =
      /^(you(?= are )|the \w+(?= is )) \w+ (.+)/.exec(midSentence(label)) ?? [];
    return subject && rest ? [subject, rest] : undefined;
  },
  hasRelatives: true,
  isTrial: (label) =>
    /^(\w+ )?(roll|check|save|test|throw)$/i.test(label) &&
    stateOf(label) === undefined &&
    verbAt(midSentence(label)) === undefined,
  verdict(label) {
    const words = midSentence(label);
    if (/^(won|lost|tied)$/.test(words)) return words;
    const isEvent = /^((critical|partial|near) )?(hit|miss|tie|success|failure|fumble)$/.test(
      words,
    );
    return isEvent ? `a ${words}` : undefined;
  },
  isSize: (labels) => runsFrom(labels, /^small$/i, /^(large|big)$/i),
  isQuality: (labels) => runsFrom(labels, /^(poor|bad)$/i, /^good$/i),
  canOwn: (label) => isNoun(label) && headOf(label) === label.toLowerCase(),
  hasOwner: (label) => /^\S+'s /.test(label),
  plural: (label) =>
    isPlural(label) || /[^\w]/.test(label)
      ? undefined
      : label.replace(/(?<=[^aeiou])y$/, "ie").replace(/(s|x|ch|sh)$/, "$1e") + "s",
  lacksSubject: (label) => verbAt(midSentence(label)) === 0,
  around(label, mentioned) {
    const words = `the ${mentioned.toLowerCase()} `;
    const at = ` ${label.toLowerCase()} `.indexOf(` ${words}`);
    return at < 0 ? undefined : [label.slice(0, at), label.slice(at + words.length)];
  },
  hasSubject: (label) => /^(an?|the|you|your|it|there) /i.test(label),
  unitOf(label) {
    const [, head, rest = ""] = /^(.*\w)s( of \w+)? left$/.exec(midSentence(label)) ?? [];
    const isRegular = head !== undefined && !/(s|u|[iox]e|[cs]he|sse|[il]ve)$/.test(head);
    return isRegular ? `${head}${rest}|${head}s${rest}` : undefined;
  },
  ofScore: (label, score) =>
    /^(ability|attribute|characteristic) (modifier|bonus)$/i.test(label) && /^\w+$/.test(score)
      ? label.replace(/^\w+/, score)
      : undefined,
  isTreatment: (label) => /^\w+ed (down|up|to) /.test(label),
  isVehicle: (label) => /(vehicle|craft|ship|boat|vessel)$/i.test(label),
  hasNamedValues: (label) => /\b(action|task|manoeuvre|maneuver)$/i.test(label),
  isPassive: (label) => /^\S+ (by|to|with|on)$/.test(label),
  nounClass(label) {
    if (isPlural(label)) return "plural";
    if (UNCOUNTED.test(headOf(label))) return "uncounted";
    return /^other /i.test(label) ? "definite" : /^[aeiou]/i.test(label) ? "vowel" : "consonant";
  },
  standsAlone(label, polarity) {
    const words = midSentence(label);
    if (words.startsWith("already ")) return polarity === "yes" || polarity === "no";
    if (stateOf(label) !== undefined || (DEED.test(words) && polarity !== "begun")) return true;
    const verb = verbAt(words);
    if (verb === undefined) return polarity === "yes" && LIKELY_CLAUSE.test(words);
    return verb > 0 && !words.startsWith("no ");
  },
  statement(label, polarity) {
    const words = midSentence(label);
    if (polarity === "no" || polarity === "ceased") return denied(words, polarity);
    if (polarity !== "begun") return words;
    return stateOf(label) === undefined
      ? words.replace(/ (is|are)(?= )/, "$& now")
      : `now ${words}`;
  },
  predicate(label, polarity, agrees) {
    const [words, state] = [midSentence(label), stateOf(label)];
    const isDenied = polarity === "no" || polarity === "ceased";
    if (PLAIN_VERB.exec(words)?.index === 0) {
      if (agrees === "singular") return isDenied ? denied(words, polarity) : words;
      return withBareVerb(
        words,
        { yes: "", begun: "", no: "do not ", ceased: "no longer " }[polarity],
      );
    }
    if (state === undefined && verbAt(words) !== 0) return undefined;
    const now = polarity === "begun" ? "now " : "";
    const affirmed =
      state === undefined ? words.replace(/^(?=has an? )/, now) : `is ${now}${state}`;
    const said = isDenied ? denied(affirmed, polarity) : affirmed;
    if (agrees === "singular") return said;
    return said?.replace(/\b(is|has|was|lacks)\b/, (verb) => AGREEING[verb] ?? verb);
  },
};
