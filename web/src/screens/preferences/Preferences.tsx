import { LANGUAGES, language, t } from "../../base/language";
import { bound, Choices, Dialog, Switch, toast } from "../../base/ui";
import {
  botsReact,
  fourColour,
  keepAwake,
  lessMotion,
  muted,
  playOnlyMove,
  setLanguage,
  THEMES,
  theme,
  vibrateOnTurn,
  wildLast,
} from "../../saved/settings";

/** How the game looks, sounds and plays on this device. */
export function Preferences({ onClose }: { onClose: () => void }) {
  const languages = Object.entries(LANGUAGES).map(([code, label]) => ({
    value: code,
    label,
  }));
  const themes = THEMES.map((value) => ({ value, label: t(`theme.${value}`) }));
  return (
    <Dialog title={t("preferences")} onClose={onClose}>
      <Choices
        label={t("language")}
        choices={languages}
        value={language.value}
        onChange={(code) => setLanguage(code).catch(() => toast(t("load-failed.note")))}
      />
      <Choices label={t("theme")} choices={themes} {...bound(theme)} />
      <Switch
        label={t("sound")}
        value={!muted.value}
        onChange={(on) => bound(muted).onChange(!on)}
      />
      <Switch label={t("remark")} note={t("remark.note")} {...bound(botsReact)} />
      <Switch label={t("four-colour")} note={t("four-colour.note")} {...bound(fourColour)} />
      <Switch label={t("less-motion")} note={t("less-motion.note")} {...bound(lessMotion)} />
      {"vibrate" in navigator && <Switch label={t("vibrate")} {...bound(vibrateOnTurn)} />}
      <Switch label={t("only-move")} note={t("only-move.note")} {...bound(playOnlyMove)} />
      <Switch label={t("keep-awake")} note={t("keep-awake.note")} {...bound(keepAwake)} />
      <Switch label={t("wild-last")} note={t("wild-last.note")} {...bound(wildLast)} />
    </Dialog>
  );
}
