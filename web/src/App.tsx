import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadTexts } from "./i18n";
import { checkForUpgrade } from "./install/upgrades";
import { path } from "./router";
import { loadPage, routeFor } from "./routes";
import { Confirmation } from "./ui/overlays/Confirm";
import { openModals, Toasts } from "./ui/overlays/toast";
import { AgeNotice, isAdult } from "./ui/page/AgeNotice";
import { NotFound } from "./ui/page/NotFound";
import { Unreachable } from "./ui/page/Unreachable";
import { Spinner } from "./ui/Spinner";

export function App() {
  const route = routeFor(path.value);
  const [shown, setShown] = useState<{ route: typeof route; Page: ComponentType }>();

  useEffect(() => {
    let isCurrent = true;
    const show = (Page: ComponentType) => isCurrent && setShown({ route, Page });
    const loading = route ? loadPage(route) : loadTexts();
    loading.then(
      (page) => show(page ?? NotFound),
      // The page's code may have gone with an old version, and then a reload is on its way.
      () => checkForUpgrade().then(() => show(Unreachable)),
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
      <Confirmation />
      {openModals.value.length === 0 && <Toasts />}
    </>
  );
}
