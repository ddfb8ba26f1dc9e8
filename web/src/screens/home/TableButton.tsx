import { useState } from "preact/hooks";
import { readChallenge } from "../../base/challengeQuery";
import { dayOf, daysAfter, today } from "../../base/dates";
import { t } from "../../base/language";
import { dayWords } from "../../base/language/dayWords";
import { go } from "../../base/route";
import { Button, Icon, IconButton } from "../../base/ui";
import { Confirm } from "../../base/ui/Confirm";
import { myName } from "../../saved/people";
import { forgetTable } from "../../saved/refreshing";
import { isOwnTable, myNameAt, type Table } from "../../saved/tables";

function title(table: Table): string {
  const { date, challenge = "", purpose, status } = table;
  if (date) return t("your-tables.daily", { date: dayWords(dayOf(date)) });
  if (purpose === "challenge")
    return t("your-tables.challenge", { name: readChallenge(challenge)?.name ?? "" });
  if (isOwnTable(table)) return t("your-tables.bots");
  const own = myNameAt(table) ?? myName.value.trim();
  const others = status?.names.filter((name) => name !== own) ?? [];
  return others.length > 0
    ? t("your-tables.friends", { names: others.join(", ") })
    : t(table.paired ? "lobby" : table.onDevice ? "lobby.on-device" : "your-tables.code", {
        code: table.key,
      });
}

function standing({ token, status }: Table): string {
  if (!token) return t("your-tables.left");
  if (!status) return "";
  if (status.your_turn) return t("your-tables.yours");
  const [name, ...others] = status.waiting_for;
  return name && others.length === 0
    ? t("your-tables.theirs", { name })
    : t(`your-tables.${status.stage}`);
}

/** To forget a daily deal would give a second try at it, for as long as it is that date anywhere. */
const canForget = ({ date }: Table) => !date || date < daysAfter(today(), -2);

/** A button that opens one of this person's tables, and says whose turn it is there. */
export function TableButton({ table }: { table: Table }) {
  const [forgetting, setForgetting] = useState(false);
  const [yours, name] = [table.token && table.status?.your_turn, title(table)];
  return (
    <div class="home-table-row">
      <Button
        kind="felt"
        class={`home-table ${yours ? "yours" : ""}`}
        onClick={() => go(table.key)}
      >
        <Icon name={yours ? "bell" : table.date ? "calendar" : "undo"} />
        <span>
          <b>{name}</b> <small>{standing(table)}</small>
        </span>
      </Button>
      {canForget(table) && (
        <IconButton
          icon="close"
          label={t("forget-table.which", { name })}
          onClick={() => setForgetting(true)}
        />
      )}
      {forgetting && (
        <Confirm
          id="forget-table"
          name={name}
          act={() => forgetTable(table.key)}
          onClose={() => setForgetting(false)}
        />
      )}
    </div>
  );
}
