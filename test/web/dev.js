import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const cli = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/** Runs `skywright dev` on a port, or any that is free. Gives its address, and a way to stop it. */
export async function startDev(target, port = "0") {
  const child = spawn(process.execPath, [cli, "dev", target, "--port", port], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(child, "exit");
  const [said] = await Promise.race([once(child.stdout, "data"), ended]);
  const url = /http:\S+/.exec(String(said))?.[0];
  if (url === undefined) throw new Error(`dev did not start: ${said}`);
  return { url, stop: () => (child.kill(), ended) };
}
