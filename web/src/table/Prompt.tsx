import { useEffect, useRef } from "preact/hooks";
import { t } from "../base/language";
import { play } from "../base/sound";
import { Button, Icon } from "../base/ui";
import type { ViewData } from "../protocol";
import { at, type Box } from "./box";
import { cardsIn, isPlay } from "./choosing";
import type { TablePlayer } from "./props";
import { useAnnouncements } from "./useAnnouncements";
import type { Choice } from "./useChoice";
import type { Scene } from "./useScenes";
import { eventWords, promptWords, ranksWords, tableWords } from "./words";

interface Props {
  view: ViewData;
  players: TablePlayer[];
  choice: Choice;
  tip?: string;
  paused?: boolean;
}

function question({ asking, warning, pickup = "" }: Choice, view: ViewData): string | undefined {
  if (warning) return t(`warning-${warning.code}`, warning.args);
  if (asking === "try") return t("table-prompt-chance");
  if (asking !== "pickup") return;
  if (cardsIn(pickup).length === 0) return t("table-prompt-sure");
  return t(
    view.rules.pickup_takes_face_up === "one" ? "table-prompt-take-one" : "table-prompt-take",
  );
}

/** Whose turn it is and what they must do, over the latest move and under any tip. */
export function Prompt({
  view,
  players,
  choice,
  tip,
  paused,
  latest,
  box,
  floating,
}: Props & { latest: string; box: Box; floating?: boolean }) {
  if (paused) {
    return (
      <div class="table-talk paused" style={at(box)}>
        <p class="table-prompt">
          <Icon name="pause" />
          {t("paused")}
        </p>
      </div>
    );
  }
  const refusal = choice.warning ? question(choice, view) : choice.refusal?.text;
  const mood = refusal ? "refusal" : choice.active && view.moves.length > 0 ? "yours" : "";
  const asking = question(choice, view);
  const { rank } = choice.chosen[0] ?? {};
  const elsewhere = choice.stackings.some(({ onto }) => onto !== view.seat);
  const more = elsewhere
    ? t("table-prompt-stack-on")
    : choice.more && t("table-prompt-more", { rank });
  return (
    <>
      <div
        class={`table-talk ${mood} ${floating ? "floating" : ""} ${asking ? "asking" : ""}`}
        style={at(box)}
      >
        {refusal ? (
          <p>{refusal}</p>
        ) : (
          <>
            <p class="table-prompt">
              {asking || more || promptWords(view, players, choice.active)}
            </p>
            <p class="table-latest">{latest}</p>
          </>
        )}
      </div>
      {tip && !refusal && (
        <p class="table-tip" style={{ ...at(box), height: "auto" }}>
          <Icon name="hint" />
          {tip}
        </p>
      )}
    </>
  );
}

/** Says each thing once to a screen reader, chimes for the viewer's turn, and reads the table. */
export function Announcer({ view, players, choice, tip, paused, scene }: Props & { scene: Scene }) {
  const { lines, say } = useAnnouncements();

  useEffect(() => {
    const told = scene.events.map((event) =>
      event.type === "draw" && event.cards
        ? t("table-you-draw", { cards: ranksWords(event.cards) })
        : eventWords(event, players),
    );
    say(told.join(" "));
  }, [scene]);

  const forcedPass = view.phase === "opening" && !view.moves.some(isPlay);
  const asked = choice.active && view.moves.length > 0 && !forcedPass;
  const wasAsked = useRef(true);
  useEffect(() => {
    if (asked) say(promptWords(view, players));
    if (asked && !wasAsked.current && view.phase !== "swap") play("turn", 300);
    wasAsked.current = asked;
  }, [asked, view.seat, view.phase, view.move_count]);
  useEffect(() => say(question(choice, view)), [choice.asking]);
  useEffect(() => say(choice.refusal?.text), [choice.refusal]);
  useEffect(() => say(tip), [tip]);
  useEffect(() => say(paused ? t("paused") : undefined), [paused]);

  return (
    <>
      <Button class="table-read" onClick={() => say(tableWords(view, players))}>
        {t("table-read")}
      </Button>
      <div class="visually-hidden" role="log" aria-live="polite" aria-label={t("table-news")}>
        {lines.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}
