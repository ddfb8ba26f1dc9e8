/** A connection to an IndexedDB database, which is opened again when it has been closed or lost. */

interface Reconnecting<Db> {
  connect(): Promise<Db>;
  /** Safari drops the connection of a page that has been in the background. */
  tryTwice<T>(work: () => Promise<T>): Promise<T>;
}

/** `open` must call `disconnect` when a later release, in another tab, is waiting to upgrade. */
export function reconnecting<Db extends { close(): void }>(
  open: (disconnect: () => void) => Promise<Db>,
): Reconnecting<Db> {
  let opened: Promise<Db> | undefined;
  function disconnect(): void {
    opened?.then(
      (db) => db.close(),
      () => {},
    );
    opened = undefined;
  }
  return {
    connect() {
      opened ??= open(disconnect);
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
