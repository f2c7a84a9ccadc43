import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadTexts } from "./i18n";
import { path } from "./router";
import { loadPage, routeFor } from "./routes";
import { AgeNotice, isAdult } from "./ui/AgeNotice";
import { NotFound } from "./ui/NotFound";
import { Spinner } from "./ui/Spinner";
import { openModals, Toasts } from "./ui/toast";

export function App() {
  const route = routeFor(path.value);
  const [shown, setShown] = useState<{ route: typeof route; Page: ComponentType }>();

  useEffect(() => {
    let isCurrent = true;
    const show = (Page: ComponentType) => isCurrent && setShown({ route, Page });
    const loading = route ? loadPage(route) : loadTexts();
    loading.then(
      (page) => show(page ?? NotFound),
      () => show(Unreachable),
    );
    return () => {
      isCurrent = false;
    };
  }, [route]);

  if (!shown || shown.route !== route) return <Spinner />;
  if (shown.Page === Unreachable) return <Unreachable />;
  return (
    <>
      {isAdult.value ? <shown.Page /> : <AgeNotice />}
      {openModals.value === 0 && <Toasts />}
    </>
  );
}

/** In all three languages at once, because the catalogue may be what failed to load. */
function Unreachable() {
  return (
    <main class="alone">
      <button type="button" class="btn primary" onClick={() => location.reload()}>
        Reload · 再読み込み · 重新加载
      </button>
    </main>
  );
}
