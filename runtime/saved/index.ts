export { readSave, SAVE_FORMAT } from "./format.js";
export type { Difference, Save } from "./format.js";
export { openGame, startGame } from "./game.js";
export type { GameOptions, SavedGame } from "./game.js";
export type { Explainer } from "./explain.js";
export type { LoggedEvent, SceneEntry } from "./scene-log.js";
export { STORY_MESSAGES, textOf } from "./story-lines.js";
export type { Say, StoryLine, StoryMessage, Told } from "./story-lines.js";
