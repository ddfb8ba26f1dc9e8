import { t } from "./language";
import { Button } from "./ui";

export function App() {
  return <Button kind="gold">{t("close")}</Button>;
}
