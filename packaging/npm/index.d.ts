/** The extension's file, for programs that load it themselves. */
export function getLoadablePath(): string;

/** Adds Gamut's functions to a better-sqlite3 database. */
export function load(db: { loadExtension(path: string): unknown }): void;
