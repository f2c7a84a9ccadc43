/** These texts travel with the code, since they are needed when nothing can be fetched. */
import en from "../../../src/mudan/locales/en/unreachable.json";
import ja from "../../../src/mudan/locales/ja/unreachable.json";
import zh from "../../../src/mudan/locales/zh/unreachable.json";

export const RETRY_SECONDS = 5;

export function unreachableTexts(locale: string) {
  const texts = locale.startsWith("ja") ? ja : locale.startsWith("zh") ? zh : en;
  return {
    title: texts["unreachable.title"],
    text: texts["unreachable.text"],
    retry: texts["unreachable.retry"],
  };
}
