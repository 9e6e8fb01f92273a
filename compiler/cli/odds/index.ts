export function odds(..._: unknown[]): void {}
