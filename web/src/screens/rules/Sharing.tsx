import { t } from "../../base/language";
import { writeQuery } from "../../base/rulesQuery";
import { Button } from "../../base/ui";
import { download } from "../../base/ui/download";
import { FileButton } from "../../base/ui/FileButton";
import { copyLink } from "../../base/ui/share";
import { copyOf } from "../../connection/chosenFile";
import type { CheckedRules } from "../../protocol";
import { api } from "../../saved/api";
import type { NamedRules } from "../../saved/keptRules";
import { useLink } from "../sharing/useLink";
import { check } from "./checked";
import { fileNameFor, nameFromFile } from "./fileName";

/** One byte over the service's limit is enough for it to refuse, so no more is uploaded. */
const FILE_BYTES = 64 * 1024 + 1;

type Attempt = (request: () => Promise<unknown>) => Promise<void>;

/** Buttons that make a link and a file of these rules. */
export function Sharing({ name, rules, attempt }: NamedRules & { attempt: Attempt }) {
  const withLink = useLink("rules-link-local");
  const share = () => withLink(`rules?${writeQuery(rules, name)}`, copyLink);
  const save = async () => download(fileNameFor(name), (await check(rules)).toml);
  return (
    <div class="row">
      <Button icon="link" onClick={() => attempt(share)}>
        {t("copy-link")}
      </Button>
      <Button icon="download" onClick={() => attempt(save)}>
        {t("save-rules")}
      </Button>
    </div>
  );
}

export function LoadFile(props: {
  attempt: Attempt;
  onLoad: (loaded: NamedRules, file: string) => void;
}) {
  const { attempt, onLoad } = props;

  const load = async (file: File) => {
    const start = await copyOf(file.slice(0, FILE_BYTES));
    const { rules } = await api<CheckedRules>("rules/file", start);
    onLoad({ name: nameFromFile(file.name), rules }, file.name);
  };
  return <FileButton onFile={(file) => attempt(() => load(file))}>{t("load-rules")}</FileButton>;
}
