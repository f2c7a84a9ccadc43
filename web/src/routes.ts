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
  { roots: ["play", "practice", "t", "r"], page: "play", areas: [] },
  { roots: ["learn"], page: "learn", areas: ["learn"] },
  { roots: ["odds"], page: "odds", areas: ["odds"] },
  { roots: ["hands", "replay", "h"], page: "review", areas: ["review", "history"] },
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
