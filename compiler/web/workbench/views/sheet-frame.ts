import type { Excerpt, Sight } from "../../worker/excerpt.js";

const GLOW = { backgroundColor: "#ffe9a8", boxShadow: "0 0 0 0.4em #ffe9a8", offset: 0 };
/** It fades in steps, since each one has the sheet painted again while the next key is checked. */
const FADE = { duration: 1500, easing: "steps(10)" };
/** The elements that are kept where only some of what they hold has changed. */
const CONTAINERS = "body, header, main, main > section";

/** The page in a sheet's frame. It changes only what differs, and points that out to the reader. */
export class SheetFrame {
  /** The name of the sheet that it holds. */
  name?: string;
  #head?: string;
  /** Whether an excerpt has shown a change since the whole sheet was last drawn. */
  #hasShownChange = false;

  constructor(readonly page: Document) {}

  sight(): Sight | undefined {
    if (this.name === undefined) return undefined;
    const sections = [...this.page.querySelectorAll("main > section")].filter((each) =>
      this.#isInSight(each),
    );
    return { sheet: this.name, sections: sections.map(({ id }) => id) };
  }

  draw(name: string, html: string): void {
    const { page } = this;
    const { head, body } = parsed(html);
    if (head.innerHTML !== this.#head) {
      this.#head = head.innerHTML;
      const fonts = [...document.styleSheets]
        .flatMap((sheet) => [...sheet.cssRules])
        .filter((rule) => rule instanceof CSSFontFaceRule);
      head.appendChild(document.createElement("style")).textContent = fonts
        .map(({ cssText }) => cssText)
        .join("");
      morph(page.head, head, "head");
    }
    if (name === this.name) {
      const places = this.#update(page.body, body).map(
        (entry) => entry.querySelector("mark") ?? entry,
      );
      if (!this.#hasShownChange && !places.some((place) => this.#isInSight(place)))
        places[0]?.scrollIntoView({ block: "center" });
    } else {
      page.body.replaceWith(body);
      page.documentElement.scrollTop = 0;
    }
    this.name = name;
    this.#hasShownChange = false;
  }

  /** Puts in the title and the sections of an excerpt, ahead of the whole sheet. */
  patch(excerpt: Excerpt | undefined): void {
    if (excerpt === undefined || excerpt.sheet !== this.name) return;
    const { body } = parsed(excerpt.html);
    const title = body.querySelector("h1");
    if (title) this.page.querySelector("h1")?.replaceWith(title);
    for (const section of body.querySelectorAll("main > section")) {
      const old = this.page.getElementById(section.id);
      // An excerpt numbers its footnotes from one, so it takes the sheet's marks or else waits for the sheet.
      const [marks, own] = [old?.querySelectorAll("sup") ?? [], section.querySelectorAll("sup")];
      if (!old || marks.length !== own.length) continue;
      marks.forEach((mark, at) => own[at]?.replaceWith(mark.cloneNode(true)));
      const changed = this.#update(old, section);
      this.#hasShownChange ||= changed.some((entry) => this.#isInSight(entry));
    }
  }

  /** Makes `old` read as `next`, and gives the entries that are new to it. */
  #update(old: Element, next: Element): Element[] {
    const known = new Set(Array.from(old.querySelectorAll("article"), (entry) => entry.innerHTML));
    const changed = [...next.querySelectorAll("article")].filter(
      (entry) => !known.has(entry.innerHTML),
    );
    morph(old, next, CONTAINERS);
    for (const entry of changed) entry.animate([GLOW], FADE);
    return changed;
  }

  /** In columns, one element may have a box in each. */
  #isInSight(element: Element): boolean {
    const height = this.page.documentElement.clientHeight;
    return [...element.getClientRects()].some(({ top, bottom }) => bottom > 0 && top < height);
  }
}

function parsed(html: string): Document {
  const page = new DOMParser().parseFromString(html, "text/html");
  // In a frame with no address of its own, a link to a heading would lead back to the workbench.
  for (const link of page.querySelectorAll("a"))
    link.href = `about:srcdoc${link.getAttribute("href")}`;
  return page;
}

/** Replaces as little as it can, since the browser lays out again whatever is replaced. */
function morph(old: Element, next: Element, containers: string): void {
  if (old.isEqualNode(next)) return;
  const [olds, nexts] = [[...old.children], [...next.children]];
  const isAlike = old.cloneNode().isEqualNode(next.cloneNode()) && olds.length === nexts.length;
  if (!isAlike || !old.matches(containers)) return old.replaceWith(next);
  nexts.forEach((child, at) => olds[at] && morph(olds[at], child, containers));
}
