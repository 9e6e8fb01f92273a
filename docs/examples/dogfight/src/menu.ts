import { fight, type FightCommand, type FightOption, type FightState } from "d20-aerial/scene";

/** Gives the index of the label that the player picks, or a word that they typed instead. */
export type Ask = (labels: readonly string[]) => Promise<number | "tactic" | "undo" | "quit">;

export type Answer = FightCommand | "decline" | "tactic" | "undo" | "quit";

export function labelOf(action: string): string {
  return fight.about.actions[action]?.label ?? action;
}

/** Offers what the scene says is open. The app knows none of the rules. */
export async function choose(state: FightState, ask: Ask): Promise<Answer> {
  const open = fight.options(state).filter((option) => option.open);
  const labels = open.map(({ action }) => labelOf(action));
  const picked = await ask(fight.mayDecline(state) ? [...labels, "Decline"] : labels);
  if (typeof picked !== "number") return picked;
  const option = open[picked];
  return option ? complete(option, ask) : "decline";
}

/** Asks for the choices that have no default. The types say which actions have which. */
async function complete(option: FightOption, ask: Ask): Promise<Answer> {
  switch (option.action) {
    case "dogfight": {
      const { manoeuvre: manoeuvres = [] } = option.choices;
      const picked = await ask(manoeuvres.map((name) => name.replaceAll("_", " ")));
      if (typeof picked !== "number") return picked;
      return { ...option, choices: { manoeuvre: manoeuvres[picked] } };
    }
    case "changeAltitude": {
      const { upward: amounts = [] } = option.choices;
      const picked = await ask(
        amounts.map((each) => `${each > 0 ? "up" : "down"} ${Math.abs(each)}`),
      );
      if (typeof picked !== "number") return picked;
      return { ...option, choices: { upward: amounts[picked] } };
    }
    default:
      return { ...option, choices: {} };
  }
}
