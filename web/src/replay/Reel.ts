import { api, Failure } from "../connection/api";
import { type OpenFrame, RECORD_LIMIT, REPLAY_FRAMES, type Replay, type Review } from "../protocol";

/** A long record on a slow network, or a review that waits its turn. */
const PATIENCE_MS = 90_000;

/** A record, which only the server can read: it gives the frames a stretch at a time. */
export class Reel {
  private readonly stretches = new Map<number, OpenFrame[]>();
  private readonly reviews = new Map<number, Review>();

  private constructor(
    readonly file: File,
    readonly names: string[],
    /** The number of the last frame. */
    readonly last: number,
  ) {}

  /** Throws a `Failure` that says what is wrong with the file. */
  static async open(chosen: File): Promise<Reel> {
    if (chosen.size > RECORD_LIMIT) throw new Failure({ code: "record_too_big" });
    // A copy, which outlasts a change to the file on disk.
    const bytes = await chosen.arrayBuffer().catch(() => {
      throw new Failure({ code: "record_unreadable" });
    });
    const file = new File([bytes], chosen.name);
    const { names, last, frames } = await api<Replay>("records/replay", file, PATIENCE_MS);
    const reel = new Reel(file, names, last);
    reel.stretches.set(0, frames);
    return reel;
  }

  /** Undefined until `load` has fetched it. */
  frame(number: number): OpenFrame | undefined {
    const place = number % REPLAY_FRAMES;
    return this.stretches.get(number - place)?.[place];
  }

  async load(number: number): Promise<void> {
    const first = number - (number % REPLAY_FRAMES);
    if (this.stretches.has(first)) return;
    const { frames } = await api<Replay>(`records/replay?first=${first}`, this.file, PATIENCE_MS);
    this.stretches.set(first, frames);
  }

  async review(seat: number): Promise<Review> {
    const review =
      this.reviews.get(seat) ??
      (await api<Review>(`records/review?seat=${seat}`, this.file, PATIENCE_MS));
    if (!review.excuse) this.reviews.set(seat, review);
    return review;
  }
}
