import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { vi } from "vitest";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const PATIENCE = { timeout: 60_000, interval: 100 };

/** How to start each browser's driver from the PATH, and what to ask it for. */
export const ENGINES = {
  Firefox: {
    command: (port) => ["geckodriver", "--port", port, "--websocket-port", "0"],
    capabilities: {
      "moz:firefoxOptions": {
        args: ["-headless"],
        prefs: { "network.dns.disabled": true, "network.captive-portal-service.enabled": false },
      },
    },
  },
  WebKit: {
    command: (port) => ["xvfb-run", "-a", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return String(port);
}

/** Opens a browser by plain WebDriver. Elements are named by XPath, and each step waits for its own. */
export async function drive({ command, capabilities }) {
  const port = await freePort();
  const [program, ...args] = command(port);
  // In a group of its own, so that the browser and the display end with it.
  const driver = spawn(program, args, { stdio: "ignore", detached: true });
  await once(driver, "spawn");
  const stop = () => process.kill(-Number(driver.pid));

  async function send(method, path, body) {
    const address = `http://127.0.0.1:${port}${path}`;
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(address, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  const { sessionId } = await vi
    .waitFor(() => send("GET", "/status"), PATIENCE)
    .then(() => send("POST", "/session", { capabilities: { alwaysMatch: capabilities } }))
    .catch((error) => {
      stop();
      throw error;
    });
  const post = (path, body = {}) => send("POST", `/session/${sessionId}${path}`, body);
  const find = async (xpath) => (await post("/element", { using: "xpath", value: xpath }))[ELEMENT];
  return {
    go: (url) => post("/url", { url }),
    // Firefox's own command to refresh is a forced reload, which goes around the service worker.
    reload: async () => post("/url", { url: await send("GET", `/session/${sessionId}/url`) }),
    click: (xpath) => vi.waitFor(async () => post(`/element/${await find(xpath)}/click`), PATIENCE),
    type: (text) => {
      const actions = Array.from(text).flatMap((value) => [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]);
      return post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    evaluate: (expression) => post("/execute/sync", { script: `return ${expression}`, args: [] }),
    picture: async () =>
      Buffer.from(await send("GET", `/session/${sessionId}/screenshot`), "base64"),
    quit: () => send("DELETE", `/session/${sessionId}`).finally(stop),
  };
}
