import { readFile, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";

/**
 * Writes `target.br`. The large files that only some commands read would be a third of an install,
 * and to unpack one takes a small part of a build.
 */
export async function compress(source, target) {
  const params = {
    // Any higher is five times as slow.
    [constants.BROTLI_PARAM_QUALITY]: 9,
    [constants.BROTLI_PARAM_LGWIN]: 24,
  };
  const packed = await promisify(brotliCompress)(await readFile(source), { params });
  await writeFile(`${target}.br`, packed);
}
