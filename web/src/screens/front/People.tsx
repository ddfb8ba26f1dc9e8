import { Face } from "../../base/art";
import { t } from "../../base/language";
import { Button } from "../../base/ui";
import { become, me, OWN_SEED, people } from "../../saved/people";

/** Lets the people who share this device say who is playing. One person alone never sees it. */
export function People({ kind = "felt" }: { kind?: "felt" | "paper" }) {
  if (people.value.length < 2) return null;
  return (
    <fieldset class="people" aria-label={t("who-is-playing")}>
      {people.value.map(({ id, name, face }) => (
        <Button
          key={id}
          kind={id === me.value ? "gold" : kind}
          aria-pressed={id === me.value}
          onClick={() => become(id)}
        >
          <Face face={face} seed={OWN_SEED} />
          <bdi>{name.trim() || t("default-name")}</bdi>
        </Button>
      ))}
    </fieldset>
  );
}
