import { setFlagsFromString } from "node:v8";
import {
  ParseSpeeds,
  PDFArray,
  PDFDict,
  PDFDocument,
  PDFInvalidObject,
  PDFName,
  PDFNumber,
  PDFObjectCopier,
  PDFPage,
  PDFPageLeaf,
  PDFRef,
  type PDFObject,
} from "pdf-lib";

// Joining leaves much garbage, and V8 would let the heap grow fourfold before it collects any.
setFlagsFromString("--heap-growing-percent=30");

const name = (text: string): PDFName => PDFName.of(text);

/** Several of Typst's PDFs as one, with the tags and bookmarks of each. */
export class JoinedPdf {
  #whole: PDFDocument | undefined;

  get pages(): number {
    return this.#whole?.getPageCount() ?? 0;
  }

  async append(bytes: Uint8Array): Promise<void> {
    // To update the metadata would put today's date in it.
    const options = { updateMetadata: false, parseSpeed: ParseSpeeds.Fastest };
    const part = await PDFDocument.load(bytes, options);
    if (this.#whole === undefined) this.#whole = part;
    else appendTo(this.#whole, part);
  }

  async save(): Promise<Uint8Array> {
    if (this.#whole === undefined) throw new RangeError("There is no PDF to save.");
    return this.#whole.save({ useObjectStreams: false, objectsPerTick: Infinity });
  }
}

function appendTo(whole: PDFDocument, part: PDFDocument): void {
  const { context } = whole;
  const firstNew = context.largestObjectNumber + 1;
  const copier = PDFObjectCopier.for(part.context, context);
  const copy = <T extends PDFObject>(object: T): T => copier.copy(object);

  const tags = whole.catalog.lookup(name("StructTreeRoot"), PDFDict);
  const partTags = part.catalog.lookup(name("StructTreeRoot"), PDFDict);
  // Pages and links find their tags by a key, so this part's keys must follow those in use.
  const offset = tags.lookup(name("ParentTreeNextKey"), PDFNumber).asNumber();
  for (const [, object] of part.context.enumerateIndirectObjects()) {
    if (object instanceof PDFDict)
      for (const key of ["StructParents", "StructParent"]) addTo(object, key, offset);
  }
  addTo(
    tags,
    "ParentTreeNextKey",
    partTags.lookup(name("ParentTreeNextKey"), PDFNumber).asNumber(),
  );

  for (const page of part.getPages()) {
    const ref = copy(page.ref);
    const leaf = context.lookup(ref);
    if (leaf instanceof PDFPageLeaf) whole.addPage(PDFPage.of(leaf, ref, whole));
  }

  for (const child of partTags.lookup(name("K"), PDFArray).asArray()) {
    part.context.lookup(child, PDFDict).delete(name("P"));
    const ref = copy(child);
    setOrDelete(context.lookup(ref, PDFDict), "P", whole.catalog.get(name("StructTreeRoot")));
    tags.lookup(name("K"), PDFArray).push(ref);
  }
  for (const item of parentsOf(partTags).asArray()) {
    parentsOf(tags).push(
      item instanceof PDFNumber ? PDFNumber.of(item.asNumber() + offset) : copy(item),
    );
  }

  appendBookmarks(whole, part, copy);
  compactTags(whole, firstNew);
}

/** Each key, followed by the tags of the page or link that has it. */
function parentsOf(tags: PDFDict): PDFArray {
  return tags.lookup(name("ParentTree"), PDFDict).lookup(name("Nums"), PDFArray);
}

/** Bookmarks are a doubly linked list. */
function appendBookmarks(
  whole: PDFDocument,
  part: PDFDocument,
  copy: (object: PDFObject) => PDFObject,
): void {
  const outline = whole.catalog.lookupMaybe(name("Outlines"), PDFDict);
  const partOutline = part.catalog.lookupMaybe(name("Outlines"), PDFDict);
  if (outline === undefined || partOutline === undefined) return;
  let item = partOutline.lookupMaybe(name("First"), PDFDict);
  for (; item !== undefined; item = item.lookupMaybe(name("Next"), PDFDict)) {
    const added = whole.context.obj({});
    for (const [key, value] of item.entries())
      if (["/Title", "/Dest", "/A"].includes(key.asString())) added.set(key, copy(value));
    setOrDelete(added, "Parent", whole.catalog.get(name("Outlines")));
    setOrDelete(added, "Prev", outline.get(name("Last")));
    const ref = whole.context.register(added);
    outline.lookup(name("Last"), PDFDict).set(name("Next"), ref);
    outline.set(name("Last"), ref);
    addTo(outline, "Count", 1);
  }
}

/** A card has dozens of tags, which take far less memory once they are written out. */
function compactTags({ context }: PDFDocument, firstNew: number): void {
  for (let number = firstNew; number <= context.largestObjectNumber; number++) {
    const ref = PDFRef.of(number);
    const object = context.lookup(ref);
    if (object instanceof PDFDict && object.get(name("Type")) === name("StructElem")) {
      const bytes = Buffer.allocUnsafe(object.sizeInBytes());
      object.copyBytesInto(bytes, 0);
      // Despite its name, this is pdf-lib's holder for bytes that it need not understand.
      context.assign(ref, PDFInvalidObject.of(bytes));
    }
  }
}

function addTo(dictionary: PDFDict, key: string, amount: number): void {
  const value = dictionary.get(name(key));
  if (value instanceof PDFNumber)
    dictionary.set(name(key), PDFNumber.of(value.asNumber() + amount));
}

function setOrDelete(dictionary: PDFDict, key: string, value: PDFObject | undefined): void {
  if (value === undefined) dictionary.delete(name(key));
  else dictionary.set(name(key), value);
}
