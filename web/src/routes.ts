import type { ComponentType } from "preact";
import { loadTexts } from "./i18n";
import type { Area } from "./i18n/catalogue";

const PAGES = import.meta.glob<ComponentType>("./pages/*/index.tsx", { import: "default" });

interface Route {
  /** The first segments of the paths that the page answers. It reads the rest from `path`. */
  roots: string[];
  page: string;
  areas: Area[];
}

const ROUTES: Route[] = [
  { roots: ["", "friends", "link"], page: "lobby", areas: [] },
  { roots: ["play", "practice", "quick", "side", "t", "r"], page: "play", areas: [] },
  { roots: ["learn"], page: "learn", areas: ["learn", "grade", "odds"] },
  { roots: ["daily"], page: "daily", areas: ["deals"] },
  { roots: ["c"], page: "club", areas: ["club"] },
  { roots: ["tournaments"], page: "tournament", areas: ["organiser"] },
  { roots: ["live"], page: "live", areas: ["organiser"] },
  { roots: ["tv"], page: "tv", areas: ["organiser"] },
  { roots: ["you"], page: "you", areas: ["you", "review"] },
  { roots: ["odds"], page: "odds", areas: ["odds"] },
  {
    roots: ["hands", "replay", "h", "review", "imports"],
    page: "review",
    areas: ["review", "history", "grade"],
  },
];

export function routeFor(path: string): Route | undefined {
  return ROUTES.find(({ roots }) => roots.includes(path.split("/")[1] ?? ""));
}

export async function loadPage(route: Route): Promise<ComponentType | undefined> {
  const [page] = await Promise.all([
    PAGES[`./pages/${route.page}/index.tsx`]?.(),
    loadTexts(...route.areas),
  ]);
  return page;
}
