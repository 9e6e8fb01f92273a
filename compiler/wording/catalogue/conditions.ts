/** A subject and its verb, which agrees with it. */
function subject(singular: string, plural: string): string {
  return `{subject} {agrees, select, singular {${singular}} other {${plural}}}`;
}

const IS = subject("is", "are");
const HAS = subject("has", "have");
const THERE_IS = "there {class, select, plural {are} other {is}}";
const A_NOUN = "{class, select, plural {} vowel {an } other {a }}{noun}";

/** Statements: what must hold, and what changes. */
export const CONDITIONS = {
  always: "always",
  never: "never",
  whether: "whether {when}",
  implies: "if {when}, then {demand}",
  "logic.and": "{first}, and {next}",
  "logic.or": "{first}, or {next}",
  "logic.orElse": "{first}, or else {next}",
  "logic.either": "either {choices}",
  "fallback.condition": "{stated}, where that is stated; where it is not, {instead}",

  "flag.predicate": "{subject} {predicate}",
  "flag.denied": "“{label}” {polarity, select, ceased {no longer applies} other {does not apply}}",
  "flag.cell": `${HAS} {value} under {column}`,

  is: `${IS} {object}`,
  "is.not": `${IS} not {object}`,
  "is.under": `${IS} under {object}`,
  "is.atMost": `${IS} at most {object}`,
  "is.over": `${IS} over {object}`,
  "is.atLeast": `${IS} at least {object}`,
  "is.zeroOrLess": `${IS} {object} or less`,
  "is.withinEitherWay": `${IS} at most {object} either way`,
  "is.overEitherWay": `${IS} over {object} either way`,
  "is.odd": `${IS} odd`,
  "is.even": `${IS} even`,
  "is.multiple": `${IS} a multiple of {object}`,
  "is.notMultiple": `${IS} not a multiple of {object}`,
  "is.neither": `${IS} neither {first} nor {second}`,
  "is.noneOf": `${IS} none of {choices}`,
  "is.among": `${IS} among {list}`,
  "is.notAmong": `${IS} not among {list}`,
  equals: `${subject("equals", "equal")} {object}`,
  gives: `${subject("gives", "give")} {object}`,
  "gives.not": `${subject("does", "do")} not give {object}`,
  includes: "{list} include {item}",
  "includes.not": "{list} do not include {item}",
  "has.yes": `${HAS} ${A_NOUN}`,
  "has.no": `${HAS} no {noun}`,
  "has.ceased": `${subject("now has", "now have")} no {noun}`,
  "there.yes": `${THERE_IS} ${A_NOUN}`,
  "there.no": `${THERE_IS} no {noun}`,
  "there.ceased": `${THERE_IS} now no {noun}`,
  "loop.test": "{when} for {items}",
  "loop.dice": "{which, select, any {any} other {every}} die in {roll} shows {face}",

  "change.becomes": `${subject("becomes", "become")} {value}`,
  "change.rises": `${subject("rises", "rise")} by {amount}`,
  "change.falls": `${subject("falls", "fall")} by {amount}`,
  "change.moves": `${subject("moves", "move")} {distance} toward {end}`,
  "change.apply": "apply <i>{rule}</i> to {target}",
  "change.atMost": "{change}, to at most {limit}",
  "change.atLeast": "{change}, to at least {limit}",
  "change.if": "if {when}, {change}",
  "change.unless": "unless {when}: {change}",
  "change.none": "no change to {label}",
};
