import "./coach.css";
import type { ComponentChildren } from "preact";
import { Face } from "../../base/art";

interface Props {
  title?: string;
  /** True while the coach's answer is still to come. */
  thinking?: boolean;
  children: ComponentChildren;
}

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
