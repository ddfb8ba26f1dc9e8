import "./front.css";
import type { ComponentChildren } from "preact";
import { Card, Face } from "../../base/art";
import { t } from "../../base/language";
import { useHeadingFocus } from "../../base/ui/useHeadingFocus";
import { LanguagePicker } from "./LanguagePicker";

const FAN = ["2C", "10H", "AS", "KD"];

interface Props {
  /** Small buttons for the corner opposite the language picker. */
  corner?: ComponentChildren;
  /** Buttons under the game's name. */
  offer?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every screen outside a room. */
export function Front(props: Props) {
  const heading = useHeadingFocus();
  return (
    <main class="front">
      <div class="front-corner">
        <LanguagePicker />
        <span>{props.corner}</span>
      </div>
      <div class="front-hero">
        <div class="front-art">
          {FAN.map((card) => (
            <span key={card} class="front-card">
              <Card card={card} plain />
            </span>
          ))}
          <span class="front-idiot">
            <Face face="frog" seed="front" hat="jester" />
          </span>
        </div>
        <h1 ref={heading} tabIndex={-1}>
          Idiot
        </h1>
        <p>{t("tagline")}</p>
        {props.offer}
      </div>
      <div class="front-body stack">{props.children}</div>
    </main>
  );
}
