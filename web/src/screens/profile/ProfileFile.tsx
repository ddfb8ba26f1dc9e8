import { useState } from "preact/hooks";
import { t } from "../../base/language";
import { Button, Dialog, toast } from "../../base/ui";
import { Confirm, type Question } from "../../base/ui/Confirm";
import { FileButton } from "../../base/ui/FileButton";
import { useAttempt } from "../../connection/attempt";
import { hasPlayed } from "../../saved/household";
import { me, myName, type Person, people, personCalled, sameName } from "../../saved/people";
import {
  addProfile,
  mergeProfile,
  type Profile,
  readProfile,
  saveProfile,
} from "../../saved/profileFile";

/** Saves this person as a file, and loads one. */
export function ProfileFile() {
  const [loaded, setLoaded] = useState<Profile>();
  const { busy, problem, attempt } = useAttempt();

  async function load(file: File): Promise<void> {
    const profile = await readProfile(file);
    const nobodyYet = people.value.length === 1 && !hasPlayed.value && !myName.value.trim();
    if (nobodyYet) await addProfile(profile, me.value).then(() => toast(t("profile-file.loaded")));
    else setLoaded(profile);
  }
  const use = (saving: () => Promise<void>) => {
    setLoaded(undefined);
    attempt(() => saving().then(() => toast(t("profile-file.loaded"))));
  };
  return (
    <section class="stack">
      <p class="note">{t("profile-file")}</p>
      {problem}
      <div class="row">
        <Button icon="download" aria-disabled={busy} onClick={() => attempt(saveProfile)}>
          {t("profile-file.save")}
        </Button>
        <FileButton onFile={(file) => attempt(() => load(file))}>
          {t("profile-file.load")}
        </FileButton>
      </div>
      {loaded && <WhoseFile profile={loaded} onUse={use} onClose={() => setLoaded(undefined)} />}
    </section>
  );
}

function WhoseFile(props: {
  profile: Profile;
  onUse: (saving: () => Promise<void>) => void;
  onClose: () => void;
}) {
  const { profile, onUse, onClose } = props;
  const namesake = personCalled(profile.name);
  const [question, setQuestion] = useState<Question>();
  const merge = ({ id, name }: Person) => {
    const act = () => onUse(() => mergeProfile(profile, id));
    if (sameName(name, profile.name)) act();
    else setQuestion({ id: "mix-games", name: shown(name), act });
  };
  const shown = (name: string) => name.trim() || t("default-name");
  return (
    <Dialog title={t("whose-file")} onClose={onClose}>
      <p>{t("whose-file.note", { name: shown(profile.name), count: profile.results.length })}</p>
      <Button
        kind={namesake ? "paper" : "gold"}
        icon="plus"
        onClick={() => onUse(() => addProfile(profile))}
      >
        {t("whose-file.new")}
      </Button>
      {people.value.map((person) => (
        <Button
          key={person.id}
          kind={person.id === namesake?.id ? "gold" : "paper"}
          icon="person"
          onClick={() => merge(person)}
        >
          {t("whose-file.merge", { name: shown(person.name) })}
        </Button>
      ))}
      {question && <Confirm {...question} onClose={() => setQuestion(undefined)} />}
    </Dialog>
  );
}
