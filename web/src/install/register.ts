import { locale } from "../i18n";
import worker from "./worker?worker&url";

/** Plain HTTP has no service workers and a private window may refuse one. Nothing else needs it. */
export function registerWorker(): void {
  locale.subscribe((lang) => {
    navigator.serviceWorker?.register(`${worker}?lang=${lang}`).catch(() => undefined);
  });
}
