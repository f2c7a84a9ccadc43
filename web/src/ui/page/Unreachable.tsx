import { useEffect } from "preact/hooks";
import { locale } from "../../i18n";
import { RETRY_SECONDS, unreachableTexts } from "../../install/unreachable";
import { checkForUpgrade } from "../../install/upgrades";

/** For a page whose code or texts did not load. Only a reload makes a browser fetch them again. */
export function Unreachable() {
  const { title, text, retry } = unreachableTexts(locale.value);
  // Without a service worker, reloading too soon would leave the browser's own error page.
  const tryAgain = async () => (await checkForUpgrade()) && location.reload();
  useEffect(() => {
    const timer = setInterval(tryAgain, 1000 * RETRY_SECONDS);
    return () => clearInterval(timer);
  }, []);
  return (
    <main class="alone" lang={locale.value}>
      <div class="panel">
        <h1>{title}</h1>
        <p role="alert">{text}</p>
        <button type="button" class="btn primary" onClick={tryAgain}>
          {retry}
        </button>
      </div>
    </main>
  );
}
