import { build, commands } from "./commands.js";
import { editor } from "./editor.js";
import { features } from "./features.js";
import { limits } from "./limits.js";
import { here, node } from "./measure.js";
import { dice, large, odds, rules } from "./peers.js";
import { pools } from "./pools.js";
import { saves } from "./saves.js";
import { scaling } from "./scaling.js";
import { scenes } from "./scenes.js";
import { wide } from "./wide.js";

const workbench = () => process.stdout.write(node([here("workbench.js")]).stdout);
const tracker = () => process.stdout.write(node([here("tracker.js")]).stdout);
const GROUPS = {
  rules,
  dice,
  odds,
  pools,
  scenes,
  large,
  commands,
  build,
  scaling,
  saves,
  limits,
  wide,
  editor,
  features,
  workbench,
  tracker,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(GROUPS, name));
if (unknown)
  throw new Error(`There is no group ${unknown}. Choose from ${Object.keys(GROUPS).join(", ")}.`);
for (const name of asked.length > 0 ? asked : Object.keys(GROUPS)) await GROUPS[name]();
