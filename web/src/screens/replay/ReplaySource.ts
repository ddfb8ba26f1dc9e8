import { copyOf } from "../../connection/chosenFile";
import { Failure } from "../../connection/Failure";
import {
  type Mistake,
  type OpenFrame,
  RECORD_LIMIT,
  REPLAY_FRAMES,
  type Replay,
  type Review,
} from "../../protocol";
import { api } from "../../saved/api";
import { tokenOf } from "../../saved/tables";

/** A long record may be on a slow network, and a review may wait in a queue. */
const SLOW = { timeoutMs: 90_000 };
const TURNS_AT_A_TIME = 3;
const MISTAKES_SHOWN = 3;

const cost = ({ played, better }: Mistake) => played.chance - better.chance;

/** Calls the route `replay` or `review`, with any query, for one game. */
type Ask = <Answer>(route: string) => Promise<Answer>;

/** Only the service can read a record. It returns the frames a page at a time. */
export class ReplaySource {
  private readonly pages = new Map<number, OpenFrame[]>();
  private readonly reviews = new Map<number, Review>();

  private constructor(
    private readonly ask: Ask,
    readonly about: Pick<Replay, "names" | "bots" | "faces" | "hat" | "rules_name">,
    /** The number of the last frame. */
    readonly last: number,
  ) {}

  /** Throws a `Failure` that says what is wrong with the file. */
  static async open(chosen: File): Promise<ReplaySource> {
    if (chosen.size > RECORD_LIMIT) throw new Failure({ code: "record_too_big" });
    const file = await copyOf(chosen);
    return ReplaySource.start((route) => api(`records/${route}`, file, SLOW));
  }

  /** The room's finished game of this number. Throws a `Failure`. */
  static inRoom(code: string, number: number | undefined): Promise<ReplaySource> {
    const asked = { token: tokenOf(code), number };
    return ReplaySource.start((route) => api(`rooms/${code}/${route}`, asked, SLOW));
  }

  private static async start(ask: Ask): Promise<ReplaySource> {
    const { last, frames, ...about } = await ask<Replay>("replay");
    const source = new ReplaySource(ask, about, last);
    source.pages.set(0, frames);
    return source;
  }

  /** Returns undefined until `load` has fetched the frame. */
  frame(number: number): OpenFrame | undefined {
    const offset = number % REPLAY_FRAMES;
    return this.pages.get(number - offset)?.[offset];
  }

  async load(number: number): Promise<void> {
    const first = number - (number % REPLAY_FRAMES);
    if (this.pages.has(first)) return;
    const { frames } = await this.ask<Replay>(`replay?first=${first}`);
    this.pages.set(first, frames);
  }

  /** The review so far, with one more part. Its `next` is null once it is whole. */
  async review(seat: number): Promise<Review> {
    const known = this.reviews.get(seat) ?? { outlook: [], mistakes: [], excuse: null, next: 0 };
    if (known.next === null) return known;
    const path = `review?seat=${seat}&first=${known.next}&turns=${TURNS_AT_A_TIME}`;
    const part = await this.ask<Review>(path);
    const mistakes = [...known.mistakes, ...part.mistakes].sort((a, b) => cost(b) - cost(a));
    const outlook = [...known.outlook, ...part.outlook];
    const review = { ...part, outlook, mistakes: mistakes.slice(0, MISTAKES_SHOWN) };
    this.reviews.set(seat, review);
    return review;
  }
}
