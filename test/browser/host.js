import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".pdf": "application/pdf",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** Serves a folder on loopback as a static host would, below the top of its origin. */
export async function host(folder) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const content = await readFile(join(folder, path.replace("/games/", ""))).catch(() => {});
    if (content === undefined) response.writeHead(404).end();
    else
      response
        .writeHead(200, { "Content-Type": TYPES[extname(path)], "Cache-Control": "no-store" })
        .end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/games/`,
    stop: () => {
      server.close();
      server.closeAllConnections();
    },
  };
}
