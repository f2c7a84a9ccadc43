export { fourColour } from "../art";
export { EMOJI } from "./chatter";
export { createFeed, type Feed } from "./feed";
export { gameAndStakes } from "./Stakes";
export type { Scene } from "./scene";
export type { Send } from "./send";
export { muted } from "./sound";
export { Table } from "./Table";
