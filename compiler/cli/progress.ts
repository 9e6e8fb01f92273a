const WIDTH = 30;
const QUIET_MILLISECONDS = 200;

/**
 * A bar on standard error for work of `total` parts. Call the result after each part. Where there
 * is no terminal to redraw, slow work prints a line for each quarter.
 */
export function progressBar(label: string, total: number): () => void {
  const { stderr } = process;
  const stride = Math.ceil(total / (stderr.isTTY ? 100 : 4));
  const start = Date.now();
  let done = 0;
  let drawn = false;
  return () => {
    if (++done % stride !== 0 && done < total) return;
    if (!drawn && Date.now() - start < QUIET_MILLISECONDS) return;
    drawn = true;
    const filled = Math.round((done / total) * WIDTH);
    const bar = `${label} [${"█".repeat(filled)}${"░".repeat(WIDTH - filled)}] ${Math.floor((done / total) * 100)}%`;
    stderr.write(stderr.isTTY ? `\r\u001b[K${done < total ? bar : ""}` : `${bar}\n`);
  };
}
