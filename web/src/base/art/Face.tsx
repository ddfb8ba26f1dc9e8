import "./art.css";
import { Drawing } from "./Drawing";
import { faceShapes, type Mood } from "./faces";
import { hatShapes } from "./hats";
import { memo } from "./memo";

interface FaceProps {
  /** An animal. Without one, the face is a smiley. */
  face?: string | null;
  /** Chooses a person's colour and smile: give their id or name. */
  seed?: string;
  /** The hat is worn at an angle, and sticks out above the square by half its height. */
  hat?: string | null;
  mood?: Mood;
}

/** A player's head, as wide as its parent. */
export const Face = memo(({ face, seed = "", hat, mood }: FaceProps) => {
  return (
    <svg class="art" viewBox="0 0 100 100" aria-hidden="true">
      <Drawing shapes={faceShapes(face, seed, mood)} />
      {hat && (
        <Drawing shapes={hatShapes(hat)} transform="rotate(9 50 56)translate(2 -54)scale(.96)" />
      )}
    </svg>
  );
});

/** A hat on its own, as wide as its parent. */
export function Hat({ hat }: { hat: string }) {
  return (
    <svg class="art" viewBox="0 0 100 100" aria-hidden="true">
      <Drawing shapes={hatShapes(hat)} />
    </svg>
  );
}
