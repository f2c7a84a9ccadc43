import { stored } from "../../storage";

/** Whether the rivals' remarks are shown. */
export const hearsTableTalk = stored("tableTalk", true);
