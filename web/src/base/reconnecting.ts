/** A connection to an IndexedDB database, which is opened again when it has been closed or lost. */

interface Reconnecting<Db> {
  connect(): Promise<Db>;
  /** Safari drops the connection of a page that has been in the background. */
  tryTwice<T>(work: () => Promise<T>): Promise<T>;
}

/**
 * `open` must call `disconnect` when a later release, in another tab, is waiting to upgrade.
 * `onLost` is called when the browser can no longer open any database, before the work fails. If it
 * returns true, the page is being reloaded, and the work is left as it is.
 */
export function reconnecting<Db extends { close(): void }>(
  open: (disconnect: () => void) => Promise<Db>,
  onLost: () => unknown,
): Reconnecting<Db> {
  let opened: Promise<Db> | undefined;
  function disconnect(): void {
    opened?.then(
      (db) => db.close(),
      () => {},
    );
    opened = undefined;
  }
  function noteLoss(error: unknown): Promise<never> {
    const reloading = Object(error).name === "UnknownError" && onLost();
    return reloading ? new Promise(() => {}) : Promise.reject(error);
  }
  return {
    connect() {
      opened ??= open(disconnect).catch(noteLoss);
      return opened;
    },
    async tryTwice(work) {
      try {
        return await work();
      } catch {
        disconnect();
        return work();
      }
    },
  };
}
