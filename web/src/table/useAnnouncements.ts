import { useEffect, useRef, useState } from "preact/hooks";
import { openDialogs } from "../base/ui/Dialog";

const KEPT = 6;
/** A screen reader may speak lines that appear together in any order, so they are joined. */
const GATHER_MS = 250;

/** The latest lines of a live region, and how to add to them. */
export function useAnnouncements() {
  const [lines, setLines] = useState<{ id: number; text: string }[]>([]);
  const gathered = useRef<string[]>([]).current;

  function publish(): void {
    if (openDialogs.peek() > 0 || gathered.length === 0) return;
    const text = gathered.splice(0).join(" ");
    setLines((now) => [...now.slice(1 - KEPT), { id: (now.at(-1)?.id ?? 0) + 1, text }]);
  }

  function say(text: string | undefined): void {
    if (!text) return;
    if (gathered.push(text) === 1) setTimeout(publish, GATHER_MS);
    if (openDialogs.peek() > 0) gathered.splice(0, gathered.length - KEPT);
  }

  // A dialog silences the live region, and on closing would have all of its lines spoken again.
  const silenced = openDialogs.value > 0;
  useEffect(() => {
    if (silenced) setLines([]);
    else setTimeout(publish, GATHER_MS);
  }, [silenced]);

  return { lines, say };
}
