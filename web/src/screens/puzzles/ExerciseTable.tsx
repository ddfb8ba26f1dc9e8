import "./puzzles.css";
import type { ComponentChildren } from "preact";
import { asHistory } from "../../base/history";
import { t } from "../../base/language";
import { Button, IconButton } from "../../base/ui";
import { useHeadingFocus } from "../../base/ui/useHeadingFocus";
import { Problem } from "../../connection/attempt";
import type { EventData } from "../../protocol";
import { Table } from "../../table";
import type { TableProps } from "../../table/props";
import { CoachSays } from "../coach/CoachSays";
import type { ExerciseGame } from "./useExercise";

export interface Words {
  title: string;
  text: ComponentChildren;
}

interface Props extends Pick<TableProps, "players" | "suggested" | "revealed"> {
  game: ExerciseGame;
  name: string;
  /** What the coach says. */
  words: Words | undefined;
  /** What happened before the position, if it comes from a real game. */
  earlier?: EventData[];
  /** An urgent message, which takes the coach's place. */
  alert?: ComponentChildren;
  /** Buttons for the bar. */
  tools: ComponentChildren;
  /** Buttons that take the place of the player's own, once there is no move for them to make. */
  ending: ComponentChildren;
  onClose: () => void;
}

/** The screen of every lesson, puzzle and second try. */
export function ExerciseTable(props: Props) {
  const { game, name, words, players, suggested, revealed, earlier, alert } = props;
  const { place, failure } = game;
  const heading = useHeadingFocus();
  const trouble = !!failure && (
    <div class="panel exercise-trouble">
      <Problem failure={failure} />
      <Button icon="again" onClick={game.carryOn}>
        {t("try-again")}
      </Button>
    </div>
  );
  const note = words && (
    <div class="exercise-note" role="status">
      <CoachSays title={words.title}>{words.text}</CoachSays>
    </div>
  );
  return (
    <main class="game exercise" data-verdict={place?.verdict} data-over={place?.over}>
      <div class="game-bar">
        <IconButton icon="close" label={t("close")} onClick={props.onClose} />
        <h1 ref={heading} tabIndex={-1}>
          {name}
        </h1>
        {place && props.tools}
      </div>
      <div class="game-table">
        {place ? (
          <Table
            {...{ suggested, revealed }}
            view={place.view}
            players={players.map((player, seat) => ({
              ...player,
              hat: seat === place.view.idiot ? (player.hat ?? "jester") : null,
            }))}
            events={earlier ? [...asHistory(earlier), ...place.log.slice(1)] : place.log}
            onMove={game.move}
            tips={false}
            crowning={false}
            coached={!!words}
            note={alert || trouble || note}
            whenIdle={props.ending}
          />
        ) : (
          trouble || <p class="exercise-wait">{t("exercise.loading")}</p>
        )}
      </div>
    </main>
  );
}

/** A button for the bar. A phone that is held sideways shows only its icon. */
export function Tool(props: { icon: "hint" | "eye"; name: string; onClick?: () => void }) {
  const { icon, name, onClick } = props;
  return (
    <Button
      {...{ icon, onClick }}
      kind="quiet"
      class="game-hint named"
      aria-label={name}
      aria-disabled={!onClick}
    >
      <span>{name}</span>
    </Button>
  );
}
