// Runs in each page of a site, to let it be installed and used offline.

const root = document.currentScript?.dataset["root"];

// A browser allows this only over HTTPS and on localhost, and would refuse the manifest of a file.
if (root !== undefined && location.protocol !== "file:" && "serviceWorker" in navigator) {
  const links = { manifest: "manifest.webmanifest", "apple-touch-icon": `${root}icon-192.png` };
  for (const [rel, href] of Object.entries(links))
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));

  const { serviceWorker } = navigator;
  // The first worker that takes over a page holds the same version as the page does.
  let isControlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    if (isControlled) offerReload();
    isControlled = true;
  });
  // With storage refused or the host out of reach, the page works as it is.
  const update = (): Promise<unknown> =>
    serviceWorker
      .register(`${root}service-worker.js`)
      .then((registration) => registration.update())
      .catch(() => undefined);
  void update();
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || void update());
}

/** The page never reloads by itself, since its user may be in the middle of a roll. */
function offerReload(): void {
  if (document.getElementById("update")) return;
  const notice = Object.assign(document.createElement("aside"), {
    id: "update",
    className: "notice",
    ariaLabel: "Update",
    ariaLive: "polite",
  });
  const button = Object.assign(document.createElement("button"), {
    className: "button",
    textContent: "Reload",
    onclick: () => location.reload(),
  });
  const text = document.createElement("div");
  text.textContent = "A new version is ready. Your games and drafts are kept.";
  notice.append(text, button);
  document.getElementById("root")?.append(notice);
}
