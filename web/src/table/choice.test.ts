import { describe, expect, test } from "vitest";
import { view } from "../../tests/messages";
import type { MoveData, ViewData } from "../protocol";
import { faceUp, type Held, handOf } from "./cards";
import { type Action, type ChoiceState, choiceOf, type Press, reduce, type Step } from "./choice";

interface Diagram extends Partial<Pick<ViewData, "phase" | "refusals" | "warnings" | "turn">> {
  hand?: string;
  up?: string;
  pile?: string;
  /** The legal moves, between commas. */
  moves?: string;
  hint?: string;
  active?: boolean;
}

const words = (text = "") => text.split(" ").filter(Boolean);
const because = (code: string) => ({ code, args: {} });

function parts(text: string): MoveData {
  const [first = "", ...rest] = words(text);
  if (rest.includes("as"))
    return { text, kind: "play", cards: words(text).slice(0, -2), rank: rest.at(-1) };
  if (first === "call") return { text, kind: first, cards: [], rank: rest[0] };
  if (/^[^a-z]/.test(first)) return { text, kind: "play", cards: words(text) };
  if (first === "flip") return { text, kind: first, cards: [], place: Number(rest[0]) };
  const onto = rest[1] === "on" ? Number(rest.splice(1)[1]) : undefined;
  return { text, kind: first as MoveData["kind"], cards: rest, onto };
}

function situationOf(
  { hand, up, pile, moves = "", hint, active = true, ...rest }: Diagram,
  move_count: number,
) {
  const legal = moves.split(", ").filter(Boolean);
  const shown = view({
    hand: words(hand),
    pile: words(pile),
    moves: legal,
    move_parts: legal.map(parts),
    awaited: [rest.turn ?? 0],
    refusals: {},
    move_count,
    ...rest,
  });
  const own = [...handOf(shown), ...words(up).flatMap((card, stack) => faceUp([card], stack))];
  return { view: shown, own, active, suggested: hint ? parts(hint) : undefined };
}

/** A player in seat 0. Each gesture returns what they then see and hear, and what is sent. */
function player(diagram: Diagram) {
  let situation = situationOf(diagram, 0);
  let state: ChoiceState = {};
  function look({ sound, send }: Partial<Step> = {}) {
    const { chosen, asking, refusal, busy } = choiceOf(state, situation);
    const told = refusal && ("text" in refusal ? refusal.text : refusal.id);
    const cards = chosen.map(({ card }) => card).join(" ");
    return { chosen: cards, asking, told, busy, sound, sent: send?.move.text };
  }
  function act(action: Action) {
    const step = reduce(state, action, situation);
    state = step.state;
    return look(step);
  }
  const spot = (cards: string) => {
    const held = situation.own.filter(({ card }) => words(cards).includes(card));
    return { key: cards, held: held as [Held] };
  };
  const faceDown: Held = { id: "down", zone: "down", card: "", rank: "" };
  return {
    look,
    act,
    /** Several cards are one spot, as in a crowded hand. */
    tap: (cards: string) => act({ type: "tap", spot: spot(cards) }),
    drag: (cards: string) => act({ type: "tap", spot: spot(cards), whole: true }),
    flip: (place: number) => act({ type: "tap", spot: { key: "down", held: [faceDown], place } }),
    press: (type: Press) => act({ type }),
    call: (text: string) => act({ type: "call", move: parts(text) }),
    answer: (refusal?: string) => act({ type: "answered", refusal }),
    sees(changes: Diagram) {
      situation = situationOf({ ...diagram, ...changes }, situation.view.move_count + 1);
      return look();
    },
  };
}

const SEVENS = {
  hand: "4C 7S 7H 7D KS",
  moves: "7S, 7S 7H, 7S 7H 7D, KS, pickup",
  refusals: { "hand 4": because("too_low") },
};

describe("choosing cards", () => {
  test("each tap chooses or puts back just that card, and Play sends those suits", () => {
    const me = player(SEVENS);
    expect(me.tap("7D")).toMatchObject({ chosen: "7D", sound: "select" });
    expect(me.tap("7S").chosen).toBe("7S 7D");
    expect(me.tap("7H").chosen).toBe("7S 7H 7D");
    expect(me.tap("7S").chosen).toBe("7H 7D");
    expect(me.press("play").sent).toBe("7H 7D");
  });

  test("each tap on a group chooses one more and then none, and a drag takes them all", () => {
    const me = player(SEVENS);
    const taps = [1, 2, 3, 4].map(() => me.tap("7S 7H 7D").chosen);
    expect(taps).toEqual(["7S", "7S 7H", "7S 7H 7D", ""]);
    expect(me.drag("7S 7H 7D").chosen).toBe("7S 7H 7D");
  });

  test("twins from two packs are told apart", () => {
    const me = player({ hand: "7H 7H", moves: "7H, 7H 7H" });
    expect([me.tap("7H").chosen, me.tap("7H").chosen]).toEqual(["7H", "7H 7H"]);
  });

  test("another rank starts a new choice, unless it cannot go", () => {
    const me = player(SEVENS);
    me.tap("7S");
    expect(me.tap("KS").chosen).toBe("KS");
    expect(me.tap("4C")).toMatchObject({ chosen: "KS", told: "refused-too_low", sound: "refuse" });
    expect(me.press("cancel")).toMatchObject({ chosen: "", told: undefined });
    expect(me.press("play").told).toBe("table-choose-first");
  });

  test("face-up cards go only with the whole hand", () => {
    const me = player({ hand: "9S", up: "9H KD", moves: "9S, 9S 9H" });
    me.tap("9H");
    expect(me.press("play").told).toBe("table-hand-too");
    me.tap("9S");
    expect(me.press("play").sent).toBe("9S 9H");
  });

  test("a set that goes only whole asks for the rest", () => {
    const me = player({ hand: "4C 4D 4H", moves: "4C 4D 4H, pickup" });
    me.tap("4C");
    expect(me.press("play").told).toBe("table-need-set");
  });

  test("a drawn match is chosen already, and a card that was not drawn is refused", () => {
    const me = player({ phase: "add", hand: "7S 7H", moves: "7H, pass" });
    expect(me.tap("7S")).toMatchObject({ chosen: "7H", told: "refused-not_drawn" });
    expect(me.press("play").sent).toBe("7H");
  });

  test("a new hint clears the choice", () => {
    const me = player(SEVENS);
    me.tap("KS");
    expect(me.sees({ hint: "7S" }).chosen).toBe("");
  });

  test("a tap flips a face-down card, but only when that is legal", () => {
    expect(player({ moves: "flip 1, flip 2" }).flip(2).sent).toBe("flip 2");
    expect(player({ refusals: { flip: because("hand_first") } }).flip(1).told).toBe(
      "refused-hand_first",
    );
  });

  test("someone who can only look chooses and sends nothing", () => {
    const me = player({ hand: "4C", moves: "pickup", active: false });
    expect(me.tap("4C")).toEqual(me.look());
    expect(me.press("pickup").sent).toBeUndefined();
  });
});

describe("out of turn", () => {
  const WAITING = { ...SEVENS, turn: 1, moves: "" };

  test("a card chosen ahead waits through other players' moves", () => {
    const me = player(WAITING);
    expect(me.tap("KS")).toMatchObject({ chosen: "KS", told: "table-made-ready" });
    expect(me.press("play").told).toBe("refused-not_your_turn");
    expect(me.sees({ ...SEVENS, turn: 0 })).toMatchObject({ chosen: "KS", told: undefined });
    expect(me.press("play").sent).toBe("KS");
  });

  test("one that no longer fits is refused, and a tap puts it back", () => {
    const me = player(WAITING);
    me.tap("4C");
    me.sees({ ...SEVENS, turn: 0 });
    expect(me.press("play")).toMatchObject({ chosen: "4C", told: "refused-too_low" });
    expect(me.tap("4C").chosen).toBe("");
  });

  test("Jump in plays the chosen cards if they can jump, or else the most that can", () => {
    const jumping = { ...WAITING, moves: "7S, 7S 7H" };
    const [one, other] = [player(jumping), player(jumping)];
    one.tap("7H");
    other.tap("KS");
    expect([one.press("jump").sent, other.press("jump").sent]).toEqual(["7H", "7S 7H"]);
  });
});

describe("asking first", () => {
  test("a pick-up is confirmed, unless it is the only move", () => {
    const me = player(SEVENS);
    expect(me.press("pickup")).toMatchObject({ asking: "pickup", sent: undefined });
    expect(me.press("pickup").sent).toBe("pickup");
    expect(player({ hand: "4C", moves: "pickup" }).press("pickup").sent).toBe("pickup");
  });

  test("a question ends with a tap on a card, with Cancel, and when the game moves on", () => {
    const me = player(SEVENS);
    for (const end of [() => me.tap("KS"), () => me.press("cancel"), () => me.sees({})]) {
      expect(me.press("pickup").asking).toBe("pickup");
      expect(end().asking).toBeUndefined();
    }
  });

  test("the player chooses which face-up cards go with the pile, starting from the hint", () => {
    const me = player({ up: "4C 5D 5H", moves: "pickup 4C, pickup 5D 5H", hint: "pickup 5D 5H" });
    expect(me.press("pickup").chosen).toBe("5D 5H");
    expect(me.tap("4C")).toMatchObject({ chosen: "4C", asking: "pickup" });
    expect(me.press("pickup").sent).toBe("pickup 4C");
  });

  test("trying the stock is confirmed only by a player who has a card that fits", () => {
    const me = player({ hand: "KS", pile: "9C", moves: "KS, try, pickup" });
    expect([me.press("try").asking, me.press("try").sent]).toEqual(["try", "try"]);
    expect(player({ hand: "4C", pile: "9C", moves: "try, pickup" }).press("try").sent).toBe("try");
  });

  test("a play with a warning is confirmed, whatever its suit", () => {
    const me = player({ ...SEVENS, warnings: { "7S": because("power_finish") } });
    me.tap("7D");
    expect([me.press("play").asking, me.press("play").sent]).toEqual(["warning", "7D"]);
  });
});

describe("the swap", () => {
  const SWAP = { phase: "swap", hand: "4C KS", up: "4D 9H", moves: "swap KS 9H, ready" } as const;

  test("a hand card and a face-up card swap, in either order", () => {
    const me = player(SWAP);
    expect([me.tap("4D").chosen, me.tap("9H").chosen, me.tap("KS").sent]).toEqual([
      "4D",
      "9H",
      "swap KS 9H",
    ]);
    expect(me.answer("").chosen).toBe("");
    expect([me.tap("4C").chosen, me.tap("4D").sent]).toEqual(["4C", "swap 4C 4D"]);
  });

  test("matching cards are stacked where the rules allow it", () => {
    const stacking = { ...SWAP, moves: "stack 4C, stack 4C on 1, ready" };
    const [one, other] = [player(stacking), player(stacking)];
    expect(one.press("stack").told).toBe("table-choose-match");
    one.tap("4C");
    other.tap("4C");
    expect([one.press("stack").sent, other.tap("4D").sent]).toEqual(["stack 4C", "stack 4C"]);
  });

  test("a card chosen in the swap is not chosen in play, and none is chosen after Ready", () => {
    const me = player(SWAP);
    me.tap("KS");
    expect(me.sees({ phase: "play", moves: "KS" }).chosen).toBe("");
    expect(player({ ...SWAP, moves: "" }).tap("KS").told).toBe("refused-already_ready");
  });
});

describe("a joker that stands for any rank", () => {
  const JOKERS = { hand: "9H KS X", moves: "9H, X as 9, 9H X, KS, X as K, KS X, X as A, pickup" };

  test("by itself, it is sent only once its rank is named", () => {
    const me = player(JOKERS);
    me.tap("X");
    expect(me.press("play")).toMatchObject({ asking: "rank", sent: undefined });
    expect(me.call("X as A").sent).toBe("X as A");
  });

  test("it joins real cards in either order, and can be put back", () => {
    const me = player(JOKERS);
    me.tap("X");
    expect(me.tap("9H").chosen).toBe("9H X");
    expect(me.tap("X").chosen).toBe("9H");
    expect(me.tap("X").chosen).toBe("9H X");
    expect(me.press("play").sent).toBe("9H X");
  });

  test("in the opening it is not chosen already, but may join the cards that are", () => {
    const me = player({ hand: "3H X", moves: "3H, 3H X, pass", phase: "opening" });
    expect(me.look().chosen).toBe("3H");
    expect(me.tap("X").chosen).toBe("3H X");
  });

  test.each(["X as 2", "call 2"])("a rank that cannot finish is warned of: %s", (move) => {
    const me = player({ hand: "X", moves: move, warnings: { [move]: because("power_finish") } });
    expect(me.call(move)).toMatchObject({ asking: "warning", sent: undefined });
    expect(me.press("play").sent).toBe(move);
  });
});

describe("a move under way", () => {
  function playing() {
    const me = player(SEVENS);
    me.tap("KS");
    expect(me.press("play")).toMatchObject({ sent: "KS", busy: true });
    return me;
  }

  test("a second tap sends nothing until the view that shows the move has come", () => {
    const me = playing();
    expect([me.press("play").sent, me.tap("7S").chosen]).toEqual([undefined, "KS"]);
    expect(me.answer()).toMatchObject({ chosen: "", busy: true });
    expect(me.sees({ hand: "4C" }).busy).toBe(false);
  });

  test("the wait for that view can time out, but the wait for the answer cannot", () => {
    const me = playing();
    expect(me.act({ type: "timeout" }).busy).toBe(true);
    me.answer();
    expect(me.act({ type: "timeout" }).busy).toBe(false);
  });

  test("a refused move keeps its cards, and is silent if the game had only moved on", () => {
    expect(playing().answer("No.")).toMatchObject({ chosen: "KS", told: "No.", busy: false });
    expect(playing().answer("")).toMatchObject({ chosen: "KS", told: undefined, sound: undefined });
  });
});
