import { hasServer } from "#backends";
import { t } from "../../base/language";
import { writeQuery } from "../../base/rulesQuery";
import { Button, toast } from "../../base/ui";
import { FileButton } from "../../base/ui/FileButton";
import { copyLink, download } from "../../base/ui/share";
import { useAnswer } from "../../connection/useAnswer";
import type { Address, CheckedRules } from "../../protocol";
import { api } from "../../saved/api";
import type { NamedRules } from "../../saved/keptRules";
import { check } from "./checked";

/** One byte over the service's limit is enough for it to refuse, so no more is uploaded. */
const FILE_BYTES = 64 * 1024 + 1;
const ONLY_THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

/** Where another device can open this page, or null if none can. */
async function reachableAddress(): Promise<string | null> {
  const here = ONLY_THIS_COMPUTER.test(location.hostname) ? null : location.href;
  if (here || !hasServer()) return here;
  return (await api<Address>("address", undefined, { purpose: "friends" })).url;
}

type Attempt = (request: () => Promise<unknown>) => Promise<void>;

/** Buttons that make a link and a file of these rules. */
export function Sharing({ name, rules, attempt }: NamedRules & { attempt: Attempt }) {
  // The address is fetched ahead, because Safari allows copying only straight after a tap.
  const address = useAnswer(reachableAddress, "");
  const share = async () => {
    const base = address.fresh ? address.answer : await reachableAddress();
    await copyLink(new URL(`#rules?${writeQuery(rules, name)}`, base ?? location.href).href);
    if (!base) toast(t("rules-link-local"));
  };
  const save = async () => download(`${name || "house-rules"}.toml`, (await check(rules)).toml);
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
    const { rules } = await api<CheckedRules>("rules/file", file.slice(0, FILE_BYTES));
    onLoad({ name: file.name.replace(/(\.\w+)+$/, ""), rules }, file.name);
  };
  return <FileButton onFile={(file) => attempt(() => load(file))}>{t("load-rules")}</FileButton>;
}
