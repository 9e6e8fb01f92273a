/** An argument as it is typed at a prompt, on Windows or elsewhere. */
export function shellWord(text: string): string {
  return /^[\w@+=:./\\-]+$/.test(text) ? text : `"${text.replaceAll('"', "'")}"`;
}
