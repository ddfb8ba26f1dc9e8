import { t } from "../../base/language";
import type { CheckedRules } from "../../protocol";
import { presetName } from "./RulesButton";

/** Rules in a few sentences: the nearest preset, and what differs from it. */
export function Differences({ base, differences }: CheckedRules) {
  const preset = presetName(base);
  if (differences.length === 0) return <p>{t(`preset-${base}.note`)}</p>;
  return (
    <div class="rules-differences">
      <p>{t("rules-like", { preset })}</p>
      <ul>
        {differences.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
      {base !== "idiot" && (
        <p class="note">{t("rules-like.base", { preset, note: t(`preset-${base}.note`) })}</p>
      )}
    </div>
  );
}
