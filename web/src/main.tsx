import "./theme.css";
import "./ui";
import "./settings";
import { render } from "preact";
import { App } from "./App";
import { lastRoom } from "./connection/tokens";
import { loadLanguage } from "./language";
import { go, route } from "./route";
import { forgiveDoubleTaps } from "./ui/doubleTap";

forgiveDoubleTaps();

const { code, resume } = lastRoom.value;
if (route.value.screen === "home" && resume) go(code, { replace: true });

loadLanguage().then(() => render(<App />, document.getElementById("app") as HTMLElement));
