import "./theme.css";
import { render } from "preact";
import { App } from "./App";
import { registerWorker } from "./install/register";
import { followUpgrades } from "./install/upgrades";
import { followLinks } from "./router";
import { routeFor } from "./routes";
import { ignoreDoubleTaps } from "./ui/doubleTaps";
import "./ui/page/frame.css";
import "./ui/controls.css";
import "./ui/overlays/overlays.css";

ignoreDoubleTaps();
followUpgrades();
registerWorker();
followLinks((path) => routeFor(path) !== undefined);
render(<App />, document.getElementById("app") as HTMLElement);
