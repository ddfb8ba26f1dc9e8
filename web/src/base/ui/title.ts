import { useEffect } from "preact/hooks";

/** Puts `words` before the game's name in the tab, for as long as the component is shown. */
export function useTitle(words: string): void {
  useEffect(() => {
    document.title = words ? `${words} · Idiot` : "Idiot";
    return () => {
      document.title = "Idiot";
    };
  }, [words]);
}
