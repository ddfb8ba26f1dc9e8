import "./table.css";
import "./seat.css";
import "./middle.css";
import "./own.css";
import "./crowning.css";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../base/language";
import { IconButton } from "../base/ui";
import { wildLast } from "../saved/settings";
import { Actions } from "./Actions";
import { at } from "./box";
import { Calls } from "./Calls";
import { CloseUp, type Subject } from "./CloseUp";
import { Crowning } from "./Crowning";
import { faceUp, handOf, isOut, withWildLast } from "./cards";
import { stackingsOf } from "./choice";
import { movesOf } from "./choosing";
import { layOut } from "./layout";
import { Middle } from "./Middle";
import { OwnCards } from "./OwnCards";
import { Announcer, Prompt } from "./Prompt";
import type { TableProps } from "./props";
import { Seat } from "./Seat";
import { spreadHand, spreadStacks } from "./spread";
import { tapAtOnce } from "./tapAtOnce";
import { useChoice } from "./useChoice";
import { useFocusKept } from "./useFocusKept";
import { useFocusOnOptions } from "./useFocusOnOptions";
import { useLaunch } from "./useLaunch";
import { useMotion } from "./useMotion";
import { useScenes } from "./useScenes";
import { useTip } from "./useTip";
import { latestWords } from "./words";

function useSize(box: RefObject<HTMLElement | null>) {
  const [size, setSize] = useState<{ width: number; height: number; font: number }>();
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const measure = () => {
      const font = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
      setSize({ width: element.clientWidth, height: element.clientHeight, font });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}

/** The card table. It knows neither the rules nor the server, and fills its parent. */
export function Table(props: TableProps) {
  const { players, revealed, suggested, paused, big = false, tips = true, crowning = true } = props;
  const root = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const [subject, setSubject] = useState<Subject>();
  const { view, scene, stacks, told } = useScenes(props.view, props.events);
  const me = view.seat;

  const count = view.seats.length;
  const others = view.seats
    .map((_, i) => ((me ?? -1) + 1 + i) % count)
    .filter((seat) => seat !== me);
  const open = !!revealed;
  const seated = me !== null;
  const occupancy = {
    others: others.length,
    seated,
    stacks: Number(view.rules.stacks),
    open,
    big,
    coached: !!props.coached,
  };
  const layout = useMemo(
    () => size && layOut(size.width, size.height, occupancy, size.font),
    [size, ...Object.values(occupancy)],
  );

  const hand = wildLast.value ? withWildLast(handOf(view), view.rules) : handOf(view);
  const myStacks = stacks[me ?? -1] ?? [];
  const own = [...hand, ...myStacks.flatMap(({ up }, i) => faceUp(up, i))];
  const active = !!props.onMove && me !== null && !isOut(view, me);
  const choice = useChoice({ view, own, suggested, active }, props.onMove, useLaunch(frame, view));
  const tip = useTip(scene, view, tips && !big);
  useMotion(frame, view, scene, layout);
  useFocusKept(root);
  useFocusOnOptions(root);

  const crowned = crowning && view.phase === "over" && !scene.lasts;
  const playing = me !== null && !isOut(view, me) && view.phase !== "over";

  /** The move that a tap on this seat makes: it stacks the chosen card there, or aims at it. */
  const moveAt = (seat: number) =>
    stackingsOf(choice).find(({ onto }) => onto === seat) ??
    movesOf(view, "seat").find((move) => active && move.seat === seat);
  const latestChoice = useRef(choice);
  latestChoice.current = choice;
  const seatProps = (seat: number) => {
    const move = moveAt(seat);
    return {
      ...{ view, players, seat, stacks: stacks[seat] ?? [], revealed: revealed?.[seat] },
      events: told,
      target: !!move,
      suggested: !!move && move.text === suggested?.text,
      onTap: () =>
        move ? latestChoice.current.dispatch({ type: "send", move }) : setSubject(seat),
    };
  };
  // Choosing a card must not wait for the rest of the table to be drawn again.
  const surroundings = useMemo(() => {
    if (!layout) return null;
    const { boxes, shape, zoom } = layout.seating;
    return (
      <>
        {others.map((seat, i) => {
          const box = boxes[i];
          return box && <Seat key={seat} {...seatProps(seat)} {...{ box, shape, zoom }} />;
        })}
        <Middle view={view} box={layout.middle} burning={scene.burning} onOpen={setSubject} />
      </>
    );
  }, [
    layout,
    view,
    scene,
    players,
    stacks,
    revealed,
    others.map((seat) => moveAt(seat)?.text).join(),
    suggested?.text,
  ]);
  return (
    <div
      ref={root}
      class={`table ${big ? "big" : ""}`}
      style={{ "--unit": `${layout?.unit ?? 1}px`, "--text": layout?.text ?? 1 }}
      data-phase={view.phase}
      data-moves={view.move_count}
      data-asked={active && view.moves.length > 0 && !choice.busy}
      data-busy={choice.busy}
    >
      {props.note && <div class="table-note">{props.note}</div>}
      <div ref={frame} class="table-frame" onTouchEnd={tapAtOnce}>
        {layout && crowned && <Crowning {...props} onLog={() => setSubject("log")} />}
        {layout && !crowned && (
          <div class="table-board" style={at({ x: 0, y: 0, w: layout.width, h: layout.height })}>
            <div class={`table-cloth ${layout.railed ? "railed" : ""}`} style={at(layout.cloth)} />
            {surroundings}
            <Prompt
              {...{ players, choice, tip, paused }}
              latest={latestWords(told, players)}
              box={layout.talk}
              floating={layout.floating}
              tipOnTop={layout.tipOnTop && view.phase !== "swap"}
            />
            <IconButton
              kind="felt"
              class="table-log-button"
              style={at(layout.log)}
              icon="log"
              label={t("table-log")}
              onClick={() => setSubject("log")}
            />
            {layout.own && me !== null && (
              <>
                <Seat
                  {...seatProps(me)}
                  box={layout.own.face}
                  shape="own"
                  zoom={Math.min(layout.own.face.h, layout.own.face.w) / 56}
                />
                <OwnCards
                  choice={choice}
                  revealed={revealed?.[me]}
                  spots={[
                    ...spreadHand(hand, layout.own.hand, layout.unit),
                    // The cards to play from are always the large ones.
                    ...spreadStacks(
                      myStacks,
                      hand.length > 0 ? layout.own.stacks : layout.own.hand,
                      open,
                    ),
                  ]}
                />
              </>
            )}
            {active && <Calls choice={choice} box={layout.calls} />}
            <div
              class={`table-actions ${layout.actions.h > 90 ? "stacked" : ""}`}
              style={at(layout.actions)}
            >
              {playing && !paused && props.onMove ? <Actions choice={choice} /> : props.whenIdle}
            </div>
            <div class="table-air" />
          </div>
        )}
      </div>
      {props.aside && <div class="table-aside">{props.aside}</div>}
      {!scene.lasts && props.overlay}
      <Announcer {...{ players, choice, tip, paused, scene }} />
      {subject !== undefined && (
        <CloseUp
          {...props}
          view={view}
          events={told}
          subject={subject}
          onClose={() => setSubject(undefined)}
        />
      )}
    </div>
  );
}
