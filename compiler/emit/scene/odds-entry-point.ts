import type { Scene } from "../../model/scene.js";
import type { Emitter } from "../emitter.js";
import { exportName } from "../identifiers.js";
import type { SourceModule } from "../modules.js";
import { rulesText, sceneExport } from "./entry-point.js";
import { solvingCode } from "./solving.js";

const RUNTIME_TYPES = "Ranking, SceneEstimate, SceneOdds, Simulator, SolvedScene";

/** The entry point `scene-odds`: each scene again, with its solver. Nothing else imports the solver. */
export function sceneOddsEntryPoint(scenes: readonly Scene[], emitter: Emitter): SourceModule {
  const statements = scenes.map((scene) => {
    const types = `solver.TypesOf<typeof played.${exportName(scene.name)}>`;
    const code = `solving.${emitter.nameOf(solvingCode(scene))}`;
    const value = `solver.openSolvedScene(${rulesText(scene, emitter)}, ${code})`;
    return sceneExport(scene, emitter, `solver.SolvedScene<${types}>`, value);
  });
  return {
    path: "scene-odds",
    declared: true,
    imports: [
      { moduleSpecifier: "./lib/metadata.js", namedImports: ["meta"] },
      { moduleSpecifier: "./lib/scenes.js", namespaceImport: "scenes" },
      { moduleSpecifier: "./lib/solving.js", namespaceImport: "solving" },
      { moduleSpecifier: "./runtime/scene/index.js", namespaceImport: "runtime" },
      { moduleSpecifier: "./runtime/solve/typed.js", namespaceImport: "solver" },
      { moduleSpecifier: "./scene.js", namespaceImport: "played", isTypeOnly: true },
    ],
    statements: [
      `export type * from "./scene.js";`,
      `export type { ${RUNTIME_TYPES} } from "./runtime/solve/typed.js";`,
      ...statements,
    ],
  };
}
