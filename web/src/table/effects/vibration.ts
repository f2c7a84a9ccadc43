import { stored } from "../../storage";

export const vibrates = stored("vibrates", true);

/** iOS has no way to vibrate, and a computer's browser has the call and no motor. */
export function canVibrate(): boolean {
  return "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;
}

export function vibrate(): void {
  // Browsers refuse, and complain, until the page has been touched.
  const isAllowed = navigator.userActivation?.hasBeenActive ?? true;
  if (vibrates.value && isAllowed) navigator.vibrate?.([70, 50, 70]);
}
