import "./theme.css";
import { render } from "preact";
import { App } from "./App";
import { followLinks } from "./router";
import { routeFor } from "./routes";
import "./ui/frame.css";
import "./ui/controls.css";
import "./ui/overlays.css";

followLinks((path) => routeFor(path) !== undefined);
render(<App />, document.getElementById("app") as HTMLElement);
