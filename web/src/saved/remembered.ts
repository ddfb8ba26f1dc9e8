import { type Signal, signal } from "@preact/signals";

/**
 * A signal that outlives the page. Storage may be blocked, full or hold something stale, and then
 * the value lasts only for this visit. `fits` vets what was stored; by default, by its shape.
 */
export function remembered<T>(
  name: string,
  initial: T,
  fits: (stored: unknown) => boolean = (stored) => sameKind(stored, initial),
): Signal<T> {
  const key = `idiot.${name}`;
  const read = (): T => {
    try {
      const stored: unknown = JSON.parse(localStorage.getItem(key) ?? "");
      return fits(stored) ? (stored as T) : initial;
    } catch {
      return initial;
    }
  };
  const value = signal(read());
  let known = value.peek();
  value.subscribe((next) => {
    if (next === known) return;
    known = next;
    try {
      localStorage.setItem(key, JSON.stringify(next));
    } catch {}
  });
  // Following other tabs stops this one from writing its older copy over theirs.
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    known = read();
    value.value = known;
  });
  return value;
}

export function oneOf(choices: readonly unknown[]): (stored: unknown) => boolean {
  return (stored) => choices.includes(stored);
}

function sameKind(stored: unknown, model: unknown): boolean {
  const kind = (value: unknown) => Object.prototype.toString.call(value);
  if (kind(stored) !== kind(model)) return false;
  if (kind(model) !== kind({})) return true;
  const fields = stored as Record<string, unknown>;
  return Object.entries(model as object).every(
    ([name, value]) => value === null || sameKind(fields[name], value),
  );
}
