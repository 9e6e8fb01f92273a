import { createHash } from "node:crypto";
import { join } from "node:path";
import { packageRoot, readPacked } from "../disk.js";

interface WebPage {
  /** The bundle in dist/web/ that draws it. */
  readonly bundle: "play" | "workbench";
  /** What the bundle reads with `pageData`. */
  readonly data: unknown;
  /** The tag of its language, if that is not English. */
  readonly locale?: string;
  /** Script to run ahead of the bundle. */
  readonly script?: string;
  /** Additions to a content security policy that otherwise allows only workers made in the page. */
  readonly allow?: { readonly script?: string; readonly others?: string };
  readonly app?: App;
}

/** Makes a page part of a site that installs and works offline. Its manifest lies beside it. */
export interface App {
  /** The way from the page to the top of the site, as in `../`. */
  readonly root: string;
}

export const GENERATOR = '<meta name="generator" content="Skywright">';

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'%3E%3Cpath fill='%232563b0' d='M12 1l8 8-8 14L4 9z'/%3E%3C/svg%3E";

export function webAsset(name: string): string {
  return readPacked(join(packageRoot, "dist", "web", name)).toString();
}

/** One HTML file that holds all that it needs, and can run no script but its own. */
export function webPage({ bundle, data, script = "", locale = "en", allow, app }: WebPage): string {
  const installer = app ? webAsset("install.js") : "";
  // Either of these would end or derail the element. They occur only in strings and comments.
  const code = (script + installer + webAsset(`${bundle}.js`)).replaceAll(
    /<(?=\/script|!--)/gi,
    "\\x3C",
  );
  const hash = createHash("sha256").update(code).digest("base64");
  const own = app ? " 'self'" : "";
  const policy = [
    "default-src 'none'; base-uri 'none'; form-action 'none'",
    `img-src data:${own}; font-src data:; style-src 'unsafe-inline'; worker-src blob:${own}`,
    `script-src 'sha256-${hash}' ${allow?.script ?? ""}`,
    ...(app ? ["manifest-src 'self'"] : []),
    allow?.others ?? "",
  ];
  return `<!doctype html>
<html lang="${locale}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
${GENERATOR}
<title>Skywright</title>
<link rel="icon" href="${ICON}">
<style>${webAsset(`${bundle}.css`)}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
<div id="root"></div>
<script id="data" type="application/json">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
<script${app ? ` data-root="${app.root}"` : ""}>${code}</script>
</body>
</html>
`;
}
