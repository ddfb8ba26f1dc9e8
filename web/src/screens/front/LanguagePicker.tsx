import { LANGUAGES, language, t } from "../../base/language";
import { Icon, toast } from "../../base/ui";
import { setLanguage } from "../../saved/settings";

/** Every language, each under its own name. */
export function LanguagePicker() {
  return (
    <label class="language-picker">
      <Icon name="globe" />
      <select
        aria-label={t("language")}
        value={language.value}
        onChange={({ currentTarget: list }) =>
          setLanguage(list.value).catch(() => {
            list.value = language.value;
            toast(t("load-failed.note"));
          })
        }
      >
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
