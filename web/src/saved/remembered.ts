import { type Signal, signal } from "@preact/signals";

/**
 * A signal that is kept in localStorage. If storage is blocked or full, the value lasts only for
 * this visit. `fits` validates the stored value, and by default compares its shape.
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
  // This tab takes other tabs' changes, so that it never overwrites them with an older value.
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
