// What a tab keeps over a reload.

/**
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T | undefined} Nothing if storage is blocked or full.
 */
export function withTabStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
