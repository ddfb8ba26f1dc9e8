import { t } from "../../base/language";
import { Button } from "../../base/ui";
import { shareText } from "../../base/ui/share";
import { useAttempt } from "../../connection/attempt";
import { useLink } from "./useLink";

interface Props {
  label: string;
  /** The line that goes before the link to `#hash`. */
  text: string;
  hash: string;
  main?: boolean;
}

export function ShareButton({ label, text, hash, main }: Props) {
  const withLink = useLink();
  const { problem, attempt } = useAttempt();
  const share = () => withLink(hash, (link) => shareText(`${text}\n${link}`, t("daily.copied")));
  return (
    <>
      {problem}
      <Button
        kind={main ? "gold" : "paper"}
        big={main}
        icon="upload"
        onClick={() => attempt(share)}
      >
        {label}
      </Button>
    </>
  );
}
