import { useState } from "preact/hooks";
import { Hat } from "../../base/art";
import { t } from "../../base/language";
import { Button, Choices, Select, Switch } from "../../base/ui";
import { Confirm } from "../../base/ui/Confirm";
import type { InRoom } from "../../live/RoomConnection";
import { HAT_RULES, HATS, type Settings } from "../../protocol";
import { KeptFor } from "./Board";

const NETWORKED = ["reactions", "names_frozen", "locked"] as const;
const TURN_SECONDS = [15, 30, 60, 120];
const STAND_IN_SECONDS = [15, 30, 60, 120, 300, 600];

/** The usual lengths, and the one in force if a program has set another. */
function durations(usual: number[], current: number | null) {
  return [...new Set([...usual, current ?? 60])]
    .sort((a, b) => a - b)
    .map((seconds) => ({
      value: seconds as number | null,
      label:
        seconds % 60
          ? t("duration.seconds", { count: seconds })
          : t("duration.minutes", { count: seconds / 60 }),
    }));
}

export function RoomSettings({ connection, state }: InRoom) {
  const { settings, hints } = state.room;
  const { canInvite: networked, hasAddress } = connection.backend;
  const [deleting, setDeleting] = useState(false);
  const field = <Name extends keyof Settings>(name: Name) => {
    const id = `setting-${name}`;
    return {
      label: t(id),
      note: t(`${id}.note`),
      value: settings[name],
      onChange: (value: unknown) => connection.run({ type: "configure", [name]: value }),
    };
  };
  const timers = [
    { value: null, label: t("duration.off") },
    ...durations(TURN_SECONDS, settings.turn_timer),
  ];
  return (
    <>
      <div class="hat-rack">
        {HATS.map((hat) => (
          <Hat key={hat} hat={hat} />
        ))}
      </div>
      <Choices
        {...field("hat")}
        choices={HAT_RULES.map((value) => ({ value, label: t(`setting-hat.${value}`) }))}
      />
      {hasAddress && <Switch {...field("slow")} />}
      {!settings.slow && <Select {...field("turn_timer")} choices={timers} />}
      {networked && !settings.slow && (
        <Select
          {...field("stand_in_after")}
          {...(!hasAddress && { note: t("pair-stand-in") })}
          choices={durations(STAND_IN_SECONDS, settings.stand_in_after)}
        />
      )}
      <Switch {...field("hints")} value={hints} />
      <Switch {...field("take_backs")} />
      {networked && NETWORKED.map((name) => <Switch key={name} {...field(name)} />)}
      <KeptFor room={state.room} />
      <Button kind="danger" icon="close" onClick={() => setDeleting(true)}>
        {t("delete-room")}
      </Button>
      {deleting && (
        <Confirm
          id="delete-room"
          act={() => connection.deleteRoom()}
          onClose={() => setDeleting(false)}
        />
      )}
    </>
  );
}
