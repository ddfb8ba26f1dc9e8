import "./replay.css";
import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/language";
import { useBackButton } from "../../base/sheets";
import { Button, Dialog, IconButton, lazy } from "../../base/ui";
import { media } from "../../base/ui/media";
import { useHeadingFocus } from "../../base/ui/useHeadingFocus";
import type { Mistake } from "../../protocol";
import { Table } from "../../table";
import { useCoach } from "../coach/useCoach";
import { puzzles } from "../puzzles/lazy";
import { useChecked } from "../rules/checked";
import { HowToPlay } from "../rules/lazy";
import { presetName } from "../rules/RulesButton";
import { Comparison, Findings } from "./Findings";
import type { ReplaySource } from "./ReplaySource";
import { usePlayhead } from "./usePlayhead";

const TryAgain = lazy(async () => (await puzzles()).TryAgain);
const wide = media("(min-width: 70rem) and (min-height: 36rem)");

/** The browser's Back leads from here to the review. */
function SecondTry(props: ComponentProps<typeof TryAgain>) {
  useBackButton(props.onClose);
  return <TryAgain {...props} />;
}

interface Props {
  source: ReplaySource;
  /** By seat: what chooses the colour of a smiley, if the game's room is known. */
  seeds?: (string | undefined)[];
  /** Whose game to review. With it, a small screen opens on the review. */
  seat?: number | undefined;
  /** An urgent message to show above the table. */
  alert?: ComponentChildren;
  onClose: () => void;
}

/** A finished game, move by move with every card shown, and the coach's review of it. */
export function Replay({ source, seeds, seat: own, alert, onClose }: Props) {
  const { names, bots, faces, hat, rules_name: named } = source.about;
  const players = names.map((name, at) => ({
    name,
    seed: seeds?.[at],
    face: faces[at],
    bot: !!bots[at],
    hat,
  }));
  useBackButton(onClose);
  const [reading, setReading] = useState(false);
  const [seat, setSeat] = useState(own ?? 0);
  const [sheet, setSheet] = useState(own !== undefined);
  const { shown, wanted, playing, goTo, toggle } = usePlayhead(source);
  const coach = useCoach(() => source.review(seat), String(seat));
  // A mistake is explained only when the player picks it, or the table would jump during playback.
  const [picked, setPicked] = useState<number>();
  const [answered, setAnswered] = useState<Mistake[]>([]);
  const [trying, setTrying] = useState<Mistake>();
  const heading = useHeadingFocus();
  // A review that opened by itself has no button to return the focus to.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, [sheet, trying]);

  const { last } = source;
  const { view, hidden } = shown.frame;
  const rules = useChecked(view.rules, players.length).answer;
  const mistake = answered.find(({ number }) => number - 1 === picked && picked === shown.number);
  const position =
    mistake && wanted === shown.number
      ? t("replay.before", { number: mistake.number })
      : t("replay.place", { number: wanted, last });
  const rulesName = rules
    ? t("rules-in-use", { preset: (!rules.preset && named) || presetName(rules.preset) })
    : t("how-to-play");
  const pick = (number: number) => {
    goTo(number);
    setPicked(number);
    setSheet(false);
  };
  const onRetry = (chosen: Mistake) => {
    goTo(chosen.number - 1);
    setTrying(chosen);
  };
  const onAnswer = (chosen: Mistake) => {
    setTrying(undefined);
    setAnswered([...answered, chosen]);
    pick(chosen.number - 1);
  };
  if (trying) {
    return (
      <SecondTry
        {...{ players, alert }}
        mistake={trying}
        retry={{ position: trying.position, rules: { ...view.rules }, seat, bots }}
        earlier={shown.number === trying.number - 1 ? shown.events : []}
        onAnswer={() => onAnswer(trying)}
        onClose={() => setTrying(undefined)}
      />
    );
  }
  const findings = (
    <>
      <Findings
        {...{ source, coach, seat, answered, onRetry, onAnswer }}
        at={wanted}
        onSeat={setSeat}
        onPick={pick}
      />
      {!wide.value && <p class="note">{rulesName}</p>}
    </>
  );
  const step = (by: number, icon: "back" | "next") => (
    <Button
      icon={icon}
      aria-label={t(`replay.${icon}`)}
      aria-disabled={wanted + by < 0 || wanted + by > last}
      onClick={() => goTo(wanted + by)}
    />
  );
  const cutShort = shown.number === last && view.phase !== "over";

  return (
    <main class="replay">
      <h1 class="visually-hidden" ref={heading} tabIndex={-1}>
        {t("replay")}
      </h1>
      <div class="replay-bar">
        <IconButton icon="close" label={t("close")} onClick={onClose} />
        <div class="replay-slider">
          <output aria-live={playing ? "off" : "polite"}>{position}</output>
          <input
            type="range"
            max={last}
            value={wanted}
            aria-label={t("replay.move")}
            aria-valuetext={position}
            onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
          />
        </div>
        <Button
          kind="felt"
          icon="book"
          class="replay-rules"
          aria-label={rulesName}
          title={rulesName}
          onClick={() => setReading(true)}
        >
          <span>{rulesName}</span>
        </Button>
        {!wide.value && (
          <Button kind="gold" icon="chart" onClick={() => setSheet(true)}>
            {t("review")}
          </Button>
        )}
      </div>
      <div class="replay-table">
        <Table
          view={view}
          players={players.map((player, at) => ({
            ...player,
            hat: at === view.idiot ? (player.hat ?? "jester") : null,
          }))}
          events={shown.events}
          revealed={hidden}
          tips={false}
          crowning={false}
          note={
            <div role="status">
              {alert}
              {cutShort && <p class="replay-note">{t("replay.unfinished")}</p>}
              {mistake && !wide.value && (
                <div class="replay-note">
                  <small aria-hidden="true">{t("review-plot")}</small>
                  <Comparison mistake={mistake} names={names} />
                </div>
              )}
            </div>
          }
          whenIdle={
            <>
              {step(-1, "back")}
              <Button
                kind="gold"
                icon={playing ? "pause" : "play"}
                aria-label={t(playing ? "replay.pause" : "replay.play")}
                onClick={toggle}
              />
              {step(1, "next")}
            </>
          }
        />
      </div>
      {wide.value ? (
        <section class="review panel" aria-labelledby="review">
          <h2 id="review">{t("review")}</h2>
          {findings}
        </section>
      ) : (
        sheet && (
          <Dialog
            title={t("review")}
            wide
            class="review"
            onClose={() => setSheet(false)}
            footer={
              <Button kind="gold" icon="play" onClick={() => setSheet(false)}>
                {t("review.watch")}
              </Button>
            }
          >
            {findings}
          </Dialog>
        )
      )}
      {reading && (
        <HowToPlay rules={view.rules} players={players.length} onClose={() => setReading(false)} />
      )}
    </main>
  );
}
