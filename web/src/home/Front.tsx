import type { ComponentChildren } from "preact";
import { Card, Face } from "../art";
import { LANGUAGES, language, speak, t } from "../language";
import { Button, toast } from "../ui";

import { useArrival } from "../ui/arrival";

const FAN = ["2C", "10H", "AS", "KD"];

export function LanguageButton() {
  const other = language.value === "en" ? "cy" : "en";
  const change = () => speak(other).catch(() => toast(t("unreachable")));
  return (
    <Button kind="quiet" icon="globe" lang={other} onClick={change}>
      {LANGUAGES[other]}
    </Button>
  );
}

interface Props {
  /** Small buttons, opposite the language's. */
  corner?: ComponentChildren;
  /** A button under the game's name. */
  offer?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every screen outside a room: the game's name beside, or above, what is asked. */
export function Front(props: Props) {
  const heading = useArrival();
  return (
    <main class="front">
      <div class="front-corner">
        <LanguageButton />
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
