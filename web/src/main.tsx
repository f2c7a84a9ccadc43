import { render } from "preact";
import { App } from "./App";
import { followLinks } from "./router";
import { routeFor } from "./routes";
import "./ui/ui.css";

followLinks((path) => routeFor(path) !== undefined);
render(<App />, document.getElementById("app") as HTMLElement);
