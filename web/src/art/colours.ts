import { effect } from "@preact/signals";
import { stored } from "../storage";

/** Blue diamonds and green clubs, on every card of every page. */
export const fourColour = stored("fourColour", false);

effect(() => {
  document.documentElement.toggleAttribute("data-four-colour", fourColour.value);
});
