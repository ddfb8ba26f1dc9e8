import "./theme.css";
import "./settings";
import { render } from "preact";
import { App } from "./App";
import { loadLanguage } from "./language";

loadLanguage().then(() => render(<App />, document.getElementById("app") as HTMLElement));
