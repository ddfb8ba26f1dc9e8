import { useEffect, useMemo, useRef } from "preact/hooks";
import { me } from "../../saved/people";
import { refreshEverything, refreshTables } from "../../saved/refreshing";
import { isOwnTable, myTables, type Table } from "../../saved/tables";

const REFRESH_MS = 20_000;
export const TABLES_SHOWN = 4;

const isDone = ({ purpose, status }: Table) =>
  (purpose === "daily" || purpose === "challenge") && status?.stage === "over";
/** Play deals at this table, so it needs no second button above Play. */
const isIdle = (table: Table) => isOwnTable(table) && table.status?.stage === "over";
const waits = ({ token, status }: Table) => Number(!!token && !!status?.your_turn);

/** This person's tables. Those that are waiting for them come first, and then the latest. */
function listed(): Table[] {
  const open = myTables.value.filter((table) => !isDone(table));
  return open.filter(waits).concat(open.filter((table) => !waits(table)));
}

/** The table that goes above Play is chosen at once, so that no late answer moves that button. */
export function useTables(): { first: Table | undefined; others: Table[] } {
  const all = listed();
  const firstKey = useMemo(() => all.find((table) => !isIdle(table))?.key, [me.value]);
  const shown = useRef(true);
  useEffect(() => {
    const wanted = () => shown.current && !document.hidden;
    const everything = () => refreshEverything(wanted);
    const timer = setInterval(() => refreshTables(listed().slice(0, 20), wanted), REFRESH_MS);
    everything();
    document.addEventListener("visibilitychange", everything);
    return () => {
      shown.current = false;
      clearInterval(timer);
      document.removeEventListener("visibilitychange", everything);
    };
  }, []);
  const first = myTables.value.find(({ key }) => key === firstKey);
  return { first, others: all.filter((table) => table !== first) };
}
