import { useEffect, useRef } from "preact/hooks";

/** While a screen without an address of its own is open, the browser's Back closes just that. */
export function useBackButton(onBack: () => void): void {
  const latest = useRef(onBack);
  latest.current = onBack;
  useEffect(() => {
    const entry = Math.random();
    const onTop = () => history.state?.entry === entry;
    const closeIfLeft = () => onTop() || latest.current();
    history.pushState({ entry }, "");
    addEventListener("popstate", closeIfLeft);
    return () => {
      removeEventListener("popstate", closeIfLeft);
      if (onTop()) history.back();
    };
  }, []);
}
