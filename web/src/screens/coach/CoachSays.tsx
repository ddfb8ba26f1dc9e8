import "./coach.css";
import type { ComponentChildren } from "preact";
import { Face } from "../../base/art";

interface Props {
  title?: string;
  /** The coach is at work, and there is more to come. */
  thinking?: boolean;
  children: ComponentChildren;
}

/** The coach's face, beside what the coach has to say. */
export function CoachSays({ title, thinking, children }: Props) {
  return (
    <div class={`coach-says ${thinking ? "thinking" : ""}`}>
      <Face face="owl" />
      <div>
        {title && <b class="coach-title">{title} </b>}
        {children}
      </div>
    </div>
  );
}
