import "./profile.css";
import { Face, Hat } from "../../base/art";
import { t } from "../../base/language";
import { dayWords } from "../../base/language/dayWords";
import { Button, bound, Choices, Dialog, Icon, toast } from "../../base/ui";
import { FileButton } from "../../base/ui/FileButton";
import { download } from "../../base/ui/share";
import { useAttempt } from "../../connection/attempt";
import { FACES, HATS, LEVELS } from "../../protocol";
import { myFace, OFFERED_LEVELS } from "../../saved/gameChoices";
import { loadProfile, profileText } from "../../saved/profileFile";
import { RECENT_GAMES, records } from "../../saved/records";
import { type GameResult, results, tally, wasIdiot } from "../../saved/results";

interface Reviewing {
  onReview: (game: GameResult) => void;
}

const COLUMNS = ["games", "hats", "streak", "best"] as const;

export function FacePicker({ onClose }: { onClose: () => void }) {
  const choices = [null, ...FACES].map((value) => ({
    value,
    label: t(`face.${value ?? "smiley"}`),
    extra: <Face face={value} seed="0" />,
  }));
  const footer = (
    <Button kind="gold" icon="check" onClick={onClose}>
      {t("face.done")}
    </Button>
  );
  return (
    <Dialog title={t("face")} onClose={onClose} footer={footer}>
      <Choices label={t("face.note")} look="pictures" choices={choices} {...bound(myFace)} />
    </Dialog>
  );
}

/** Shows this device's results, hats and recent games, and saves or loads them as a file. */
export function Profile({ onReview, onClose }: Reviewing & { onClose: () => void }) {
  const games = results.value;
  return (
    <Dialog title={t("profile")} onClose={onClose} class="profile">
      {games.length === 0 ? <p>{t("profile.empty")}</p> : <Figures games={games} />}
      <Shelf title={t("profile.worn")} games={games.filter(wasIdiot)} />
      <Shelf title={t("profile.handed-out")} games={games.filter((game) => !wasIdiot(game))} />
      {games.length > 0 && (
        <RecentGames games={games.slice(-RECENT_GAMES).reverse()} onReview={onReview} />
      )}
      <FileButtons />
    </Dialog>
  );
}

const levelWords = (level: GameResult["level"]) =>
  t(
    level && OFFERED_LEVELS.includes(level)
      ? `level-${level}`
      : level
        ? "profile.bots"
        : "profile.friends",
  );

function Figures({ games }: { games: GameResult[] }) {
  const rows = [...LEVELS, null]
    .map((level) => ({ level, ...tally(games.filter((game) => game.level === level)) }))
    .filter((row) => row.games > 0);
  return (
    <section>
      <table class="figures">
        <thead>
          <tr>
            {["against", ...COLUMNS].map((column) => (
              <th key={column} scope="col">
                {t(`profile.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.level}>
              <th scope="row">{levelWords(row.level)}</th>
              {COLUMNS.map((column) => (
                <td key={column}>{row[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">{t("profile.streak-note")}</p>
    </section>
  );
}

function Shelf({ title, games }: { title: string; games: GameResult[] }) {
  return (
    <section>
      <h3>{title}</h3>
      <div class="shelf">
        {HATS.map((hat) => {
          const count = games.filter((game) => game.hat === hat).length;
          const label = t("profile.hat-count", { hat: t(`hat-name.${hat}`), count });
          return (
            <span
              key={hat}
              class={count ? "" : "missing"}
              role="img"
              aria-label={label}
              title={label}
            >
              <Hat hat={hat} />
              <b>{count || ""}</b>
            </span>
          );
        })}
      </div>
    </section>
  );
}

function RecentGames({ games, onReview }: Reviewing & { games: GameResult[] }) {
  return (
    <section>
      <h3>{t("profile.recent")}</h3>
      <ul class="recent-games">
        {games.map((game) => {
          const kept = game.id in records.value;
          return (
            <li key={game.id}>
              <Button
                aria-disabled={!kept}
                onClick={() => (kept ? onReview(game) : toast(t("profile.not-kept")))}
              >
                {wasIdiot(game) ? <Hat hat={game.hat} /> : <Face face={myFace.value} seed="0" />}
                <span>
                  <b>{t(wasIdiot(game) ? "profile.idiot" : "profile.place", { ...game })}</b>{" "}
                  <span class="note">
                    {dayWords(new Date(game.at))} ·{" "}
                    {game.daily ? t("daily") : levelWords(game.level)}
                  </span>
                </span>
                <Icon name="chart" />
              </Button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function FileButtons() {
  const { problem, attempt } = useAttempt();
  const load = (file: File) => loadProfile(file).then(() => toast(t("profile-file.loaded")));
  return (
    <section class="stack">
      <p class="note">{t("profile-file")}</p>
      {problem}
      <div class="row">
        <Button icon="download" onClick={() => download("idiot-profile.json", profileText())}>
          {t("profile-file.save")}
        </Button>
        <FileButton onFile={(file) => attempt(() => load(file))}>
          {t("profile-file.load")}
        </FileButton>
      </div>
    </section>
  );
}
