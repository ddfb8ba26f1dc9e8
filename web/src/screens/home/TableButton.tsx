import { t } from "../../base/language";
import { go } from "../../base/route";
import { Button, Icon } from "../../base/ui";
import type { Status } from "../../protocol";
import { myName } from "../../saved/gameChoices";
import { ownRoom } from "../../saved/tables";

function title({ room, daily, names }: Status): string {
  const others = names.filter((name) => name !== myName.value.trim());
  if (daily) return t("daily");
  if (room === ownRoom.value || others.length === 0) return t("your-tables.bots");
  return t("your-tables.friends", { names: others.join(", ") });
}

function standing({ stage, your_turn, waiting_for }: Status): string {
  if (your_turn) return t("your-tables.yours");
  const [name, ...others] = waiting_for;
  return name && others.length === 0
    ? t("your-tables.theirs", { name })
    : t(`your-tables.${stage}`);
}

/** A button that returns to one of this device's rooms, and says whose turn it is there. */
export function TableButton({ table }: { table: Status }) {
  return (
    <Button
      kind="felt"
      class={`home-table ${table.your_turn ? "yours" : ""}`}
      onClick={() => go(table.room)}
    >
      <Icon name={table.your_turn ? "bell" : table.daily ? "calendar" : "undo"} />
      <span>
        <b>{title(table)}</b> <small>{standing(table)}</small>
      </span>
      <Icon name="next" />
    </Button>
  );
}
