import type { FightState, SceneEvent } from "d20-aerial/scene";
import { labelOf } from "./menu.js";

/** A line for each event that a player would notice. */
export function lineOf(event: SceneEvent, showsDice: boolean): string | undefined {
  switch (event.kind) {
    case "round":
      return `\nRound ${event.round}`;
    case "die":
      return showsDice ? `    d${event.sides}: ${event.face}` : undefined;
    case "rule": {
      const { result } = event;
      const outcome = result && typeof result === "object" && "outcome" in result && result.outcome;
      return outcome
        ? `${event.actor}: ${labelOf(event.action)}, ${String(outcome).replaceAll("_", " ")}.`
        : undefined;
    }
    case "change": {
      const [name, key] = event.path.split(".");
      return key === "hp" && event.was !== undefined
        ? `  ${name} goes from ${event.was} to ${event.now} hp.`
        : undefined;
    }
    case "end":
      return event.winner === null ? "Nobody wins." : `${event.winner} wins.`;
    default:
      return undefined;
  }
}

export function position({ figures }: FightState, name: string): string {
  const figure = figures[name];
  const foes = Object.entries(figure?.pairs ?? {}).map(
    ([foe, { distance, angle }]) => `${distance} ft from ${foe}'s ${angle.replace("_", " ")}`,
  );
  return `${name} (${figure?.tracks.hp} hp) is ${foes.join(", ")}.`;
}
