import "./profile.css";
import { useState } from "preact/hooks";
import { Face, Hat } from "../../base/art";
import { t } from "../../base/language";
import { dayWords } from "../../base/language/dayWords";
import { go } from "../../base/route";
import { Button, Dialog, Icon } from "../../base/ui";
import { HATS, LEVELS, type Level } from "../../protocol";
import { myFace, myName, OWN_SEED, people } from "../../saved/people";
import { type GameResult, levelOf, myResults, tally, wasIdiot } from "../../saved/results";
import { placeWords } from "../sharing/placeWords";
import { Household } from "./Household";
import { ProfileFile } from "./ProfileFile";

const GAMES_AT_A_TIME = 10;

interface Reviewing {
  onReview: (game: GameResult) => void;
}

const COLUMNS = ["games", "hats", "streak", "best"] as const;

/** This person's figures, hats and games, and the file that carries them. */
export function Profile({ onReview, onClose }: Reviewing & { onClose: () => void }) {
  const [games, name] = [myResults.value, myName.value.trim()];
  const title = people.value.length > 1 && name ? t("profile.whose", { name }) : t("profile");
  return (
    <Dialog title={title} onClose={onClose} class="profile">
      {games && (
        <>
          {games.length === 0 ? <p>{t("profile.empty")}</p> : <Figures games={games} />}
          <Shelf title={t("profile.worn")} games={games.filter(wasIdiot)} />
          <Shelf title={t("profile.handed-out")} games={games.filter((game) => !wasIdiot(game))} />
          {games.length > 0 && <RecentGames games={games} onReview={onReview} />}
        </>
      )}
      <Button icon="upload" onClick={() => go("replay")}>
        {t("record-open")}
      </Button>
      <ProfileFile />
      <Household onDone={onClose} />
    </Dialog>
  );
}

function levelWords(level: Level | null): string {
  if (!level) return t("profile.friends");
  return t(level === "random" ? "profile.bots" : `level-${level}`);
}

function Figures({ games }: { games: GameResult[] }) {
  const rows = [...LEVELS, null]
    .map((level) => ({ level, ...tally(games.filter((game) => levelOf(game) === level)) }))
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

function notesOn(game: GameResult): string[] {
  const kind = game.daily
    ? t("daily")
    : game.challenge
      ? t("challenge")
      : levelWords(levelOf(game));
  return [dayWords(new Date(game.at)), kind, ...(game.helped ? [t("profile.helped")] : [])];
}

function RecentGames({ games, onReview }: Reviewing & { games: GameResult[] }) {
  const [count, setCount] = useState(GAMES_AT_A_TIME);
  const shown = games.slice(-count).reverse();
  return (
    <section>
      <h3>{t("profile.recent")}</h3>
      <ul class="recent-games">
        {shown.map((game) => (
          <li key={game.id}>
            <Button onClick={() => onReview(game)}>
              {wasIdiot(game) ? (
                <Hat hat={game.hat} />
              ) : (
                <Face face={myFace.value} seed={OWN_SEED} />
              )}
              <span>
                <b>{placeWords(game)}</b> <span class="note">{notesOn(game).join(" · ")}</span>
              </span>
              <Icon name="chart" />
            </Button>
          </li>
        ))}
      </ul>
      {games.length > count && (
        <Button kind="quiet" icon="down" onClick={() => setCount(count + 2 * GAMES_AT_A_TIME)}>
          {t("board.older")}
        </Button>
      )}
    </section>
  );
}
