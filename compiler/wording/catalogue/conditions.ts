/** A subject and its verb, which agrees with it. */
function subject(singular: string, plural: string): string {
  return `{subject} {agrees, select, singular {${singular}} other {${plural}}}`;
}

const IS = subject("is", "are");
const HAS = subject("has", "have");
const RESULT_IS = "{role, select, result {} other {the result of }}{subject} is";
const BOUND =
  "{bound, select, under {fewer than} atMost {at most} over {more than} atLeast {at least} other {exactly}}";
const THERE_IS = "there {class, select, plural {are} other {is}}";
const APPLIES =
  "{polarity, select, yes {applies} begun {now applies} ceased {no longer applies} other {does not apply}}";
const A_NOUN =
  "{class, select, plural {} uncounted {} definite {the } vowel {an } other {a }}{noun}";

/** Statements: what must hold, and what changes. */
export const CONDITIONS = {
  always: "always",
  never: "never",
  whether: "whether {when}",
  implies: "if {when}, then {demand}",
  "logic.and": "{first}, and {next}",
  "logic.or": "{first}, or {next}",
  "logic.orElse": "{first}, or else {next}",
  "logic.orIf": "{first}, or if {next}",
  "logic.while": "{first} while {next}",
  "logic.either": "either {choices}",
  "fallback.condition": "{stated}, where that is stated; where it is not, {instead}",

  "flag.predicate": "{subject} {predicate}",
  "flag.applies": `“{label}” ${APPLIES}`,
  "flag.appliesTo": `“{label}” ${APPLIES} to {owner}`,
  "flag.ruleFor": `the rule <i>{label}</i> ${APPLIES} to {owner}`,
  "flag.none": "{verb, select, ceased {no longer} other {not}} {object}",
  "flag.neither": "neither {first} nor {second}",

  is: `${IS} {object}`,
  "is.not": `${IS} not {object}`,
  "is.ceased": `${IS} no longer {object}`,
  "is.sameAs": `${IS} the same as {object}`,
  "is.from": `${IS} anything from {object}`,
  "is.notFrom": `${IS} outside {object}`,
  "is.set": `${IS} {polarity, select, yes {set} ceased {cleared} other {not set}}`,
  "is.under": `${IS} under {object}`,
  "is.atMost": `${IS} at most {object}`,
  "is.over": `${IS} over {object}`,
  "is.atLeast": `${IS} at least {object}`,
  limit: "{bound, select, under {under} atMost {at most} over {over} other {at least}} {object}",
  "is.asMany": `${IS} {bound, select, under {fewer than} atMost {no more than} over {more than} atLeast {at least as many as} other {as many as}} {object}`,
  "is.larger": `${IS} larger than {object}`,
  "is.better": `${IS} {way, select, better {better} other {worse}} than {object}`,
  "is.smaller": `${IS} smaller than {object}`,
  "is.noLarger": `${IS} no larger than {object}`,
  "is.noSmaller": `${IS} no smaller than {object}`,
  "is.orBeyond": `${IS} {object} or {way, select, larger {larger} other {smaller}}`,
  "is.zeroOrLess": `${IS} {object} or less`,
  "is.eitherWay": `${IS} {object} either way`,
  "is.notEitherWay": `${IS} not {object} either way`,
  "is.withinEitherWay": `${IS} at most {object} either way`,
  "is.near": `${IS} within {distance} of {object}`,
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
  differs: `${subject("differs", "differ")} from {object}`,
  gives: `${RESULT_IS} {object}`,
  "gives.not": `${RESULT_IS} not {object}`,
  "gives.neither": `${RESULT_IS} neither {first} nor {second}`,
  "trial.yes": "{subject} succeeds",
  "trial.no": "{subject} fails",
  "trial.made": "you {polarity, select, yes {pass} other {fail}} {trial}",
  includes: "{list} include {item}",
  "includes.not": "{list} do not include {item}",
  "has.yes": `${HAS} ${A_NOUN}`,
  "has.count": `${HAS} ${BOUND} {amount} {noun}`,
  "has.no": `${HAS} no {noun}`,
  "has.ceased": `${subject("no longer has", "no longer have")} ${A_NOUN}`,
  "there.yes": `${THERE_IS} ${A_NOUN}`,
  "there.count": `there are ${BOUND} {amount} {noun}`,
  "there.no": `${THERE_IS} no {noun}`,
  "there.ceased": `${THERE_IS} no longer any {noun}`,
  "there.is": "there is {items}",
  "there.some": "there are {polarity, select, yes {} other {no }}{items}",
  "loop.test": "{when} for {items}",
  "loop.dice": "{which, select, any {any} other {every}} die in {roll} shows {face}",

  "change.becomes": `${subject("becomes", "become")} {value}`,
  "change.rises": `${subject("rises", "rise")} by {amount}`,
  "change.falls": `${subject("falls", "fall")} by {amount}`,
  "change.doubled": `${IS} doubled`,
  "change.halved": `${IS} halved`,
  "change.moves": `${subject("moves", "move")} {distance} toward {end}`,
  "change.nears": `${subject("moves", "move")} toward {goal}, by at most {limit}`,
  "change.apply": "apply <i>{rule}</i> to {target}",
  "change.atMost": "{change}, but not above {limit}",
  "change.atLeast": "{change}, but not below {limit}",
  "change.capped": `${subject("falls", "fall")} to {limit}, if above that`,
  "change.raised": `${subject("rises", "rise")} to {limit}, if below that`,
  "change.kept": `${IS} kept between {least} and {most}`,
  "change.if": "if {when}{pause, select, long {:} other {,}} {change}",
  "change.unless": "unless {when}{pause, select, long {:} other {,}} {change}",
  "change.either": "{first}; otherwise {otherwise}",
  "change.atOnce": "each of these uses the values from before any of them",
  "change.chosen": "the chosen {noun}",
  "change.new": "the new {noun}",
  "change.given": "whatever {rule} gives",
};
