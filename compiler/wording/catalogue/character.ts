/** The page for one character. */
export const CHARACTER = {
  "character.statistics": "Statistics",
  "character.moves": "Moves",
  "character.against": "Against {foe}",
  "character.alone": "Chances with no foe",
  "character.head.move": "Move",
  "character.head.when": "With",
  "character.head.chances": "Chances",
  "character.figure": "{label} {value}",
  "character.setting": "{label}: {value}",
  "character.common": "<b>In many moves:</b> {figures}.",
  "character.keyed": "{label} ({keys})",
  "character.foes": "{label} (foe)",
  "character.mean": "{value} on average",
  "character.yours": "<i>Yours: {figures}.</i>",
  "character.assumed":
    "Each row is one roll, before any reaction. All else is as the scene starts: {values}.",
  "character.unworked": "<b>Not worked out,</b> as they rest on more of the game: {moves}.",
  "character.plain": "<b>Other moves:</b> {moves}.",
  "character.cannot": "<b>Ruled out by its statistics:</b> {moves}.",
  "character.lacks": "<b>Only if it is given more:</b> {moves}.",
  "character.undeclared":
    "<b>Not worked out,</b> as no scene or card says whose values they take: {moves}.",
  "character.noTarget": "No scene aims a roll of this character’s at {foe}, so no chance is given.",
};
