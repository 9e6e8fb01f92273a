import { useRef } from "preact/hooks";
import { useWindowEvent } from "../window.js";

/**
 * Has the browser's own Print command print the sheet in place of the workbench. A frame would be
 * cut off at the first page, so for that moment the page wears the sheet's styles and content.
 */
export function useSheetPrinting(sheetOf: () => Document | undefined): void {
  const restore = useRef<() => void>(undefined);
  useWindowEvent("beforeprint", () => {
    const sheet = sheetOf();
    if (sheet === undefined || restore.current) return;
    const styles = [...document.styleSheets];
    const copies = [...sheet.querySelectorAll("head > style, body > *")].map((element) =>
      document.importNode(element, true),
    );
    const hide = Object.assign(document.createElement("style"), {
      textContent: "#root { display: none }",
    });
    for (const style of styles) style.disabled = true;
    document.body.append(hide, ...copies);
    document.body.className = sheet.body.className;
    restore.current = () => {
      for (const element of [hide, ...copies]) element.remove();
      for (const style of styles) style.disabled = false;
      document.body.className = "";
      restore.current = undefined;
    };
  });
  useWindowEvent("afterprint", () => restore.current?.());
}
