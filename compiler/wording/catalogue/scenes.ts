/** Scenes: why an action is closed. */
export const SCENES = {
  "scene.onlyIf": "Only if {when}.",
  "scene.cannotPay": "Not enough {noun} left.",
  "scene.between": "{noun} from {from} to {to}",
};
