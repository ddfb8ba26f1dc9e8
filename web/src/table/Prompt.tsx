import { useEffect, useRef } from "preact/hooks";
import { t } from "../base/language";
import { play } from "../base/sound";
import { Button, Icon } from "../base/ui";
import { at, type Box } from "./box";
import { type Choice, isReady, pickupOf, stackingsOf } from "./choice";
import { among, isMyTurn, playable, rankAmong } from "./choosing";
import type { TablePlayer } from "./props";
import { useAnnouncements } from "./useAnnouncements";

import type { Scene } from "./useScenes";
import { eventWords, promptWords, ranksWords, tableWords } from "./words";

interface Props {
  players: TablePlayer[];
  choice: Choice;
  tip?: string;
  paused?: boolean;
}

function question(choice: Choice): string | undefined {
  const { view, warned, asking } = choice;
  const warning = warned && view.warnings?.[warned.text];
  if (warning) return t(`warning-${warning.code}`, warning.args);
  if (asking === "try") return t("table-prompt-chance");
  if (asking === "rank") return t("table-prompt-joker");
  if (asking !== "pickup") return;
  if (!pickupOf(choice)?.cards.length) return t("table-prompt-sure");
  const takes = view.rules.pickup_takes_face_up;
  return t(takes === true ? "table-prompt-take" : `table-prompt-take-${takes}`);
}

const refusalWords = ({ refusal }: Choice) =>
  refusal && ("text" in refusal ? refusal.text : t(refusal.id, refusal.args));

/** Says whose turn it is and what they must do, with the latest move and any tip. */
export function Prompt({
  players,
  choice,
  tip,
  paused,
  latest,
  box,
  floating,
  tipOnTop,
}: Props & { latest: string; box: Box; floating?: boolean; tipOnTop?: boolean }) {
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
  const { view, own, chosen } = choice;
  const asking = question(choice);
  const refusal = choice.asking === "warning" ? asking : refusalWords(choice);
  const mood = refusal ? "refusal" : choice.active && view.moves.length > 0 ? "yours" : "";
  const rank = rankAmong(chosen);
  const unchosen = playable(view, own, rank).filter((held) => !among(chosen)(held));
  const couldAdd = isReady(choice) && isMyTurn(view) && unchosen.some((held) => held.rank === rank);
  const more = stackingsOf(choice).some(({ onto }) => onto !== undefined)
    ? t("table-prompt-stack-on")
    : couldAdd && t("table-prompt-more", { rank });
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
        <p
          class={`table-tip ${tipOnTop ? "on-top" : ""}`}
          style={{ ...at(tipOnTop ? { ...box, y: 0 } : box), height: "auto" }}
        >
          <Icon name="hint" />
          {tip}
        </p>
      )}
    </>
  );
}

/**
 * Announces each event to screen readers, chimes on the viewer's turn, and reads the table aloud.
 */
export function Announcer({ players, choice, tip, paused, scene }: Props & { scene: Scene }) {
  const { view } = choice;
  const { lines, say } = useAnnouncements();

  useEffect(() => {
    const told = scene.events.map((event) =>
      event.type === "draw" && event.cards
        ? t("table-you-draw", { cards: ranksWords(event.cards) })
        : eventWords(event, players),
    );
    say(told.join(" "));
  }, [scene]);

  const forcedPass = view.phase === "opening" && !view.must_choose;
  const asked = choice.active && view.moves.length > 0 && !forcedPass;
  const wasAsked = useRef(true);
  useEffect(() => {
    if (asked) say(promptWords(view, players));
    if (asked && !wasAsked.current && view.phase !== "swap") play("turn", 300);
    wasAsked.current = asked;
  }, [asked, view.seat, view.phase, view.move_count]);
  useEffect(() => say(question(choice)), [choice.asking]);
  useEffect(() => say(refusalWords(choice)), [choice.refusal]);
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
