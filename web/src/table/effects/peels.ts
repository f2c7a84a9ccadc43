import { stored } from "../../storage";

/** Whether a look in Zhajinhua lets the player uncover their cards slowly. */
export const peels = stored("peels", false);
