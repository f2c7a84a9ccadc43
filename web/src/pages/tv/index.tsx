/** The clock of an event with real cards. It only reads, and needs no player. */
import { useState } from "preact/hooks";
import { errorText, t } from "../../i18n";
import { get } from "../../net/http";
import type { EventBoard } from "../../net/wire";
import { navigate, path } from "../../router";
import { usePolled } from "../../tournaments/usePolled";
import { Form } from "../../ui/forms/Form";
import { CodeField } from "../../ui/forms/fields";
import { LanguageMenu } from "../../ui/page/Language";
import { useTitle } from "../../ui/page/Page";
import { Pending } from "../../ui/useLoad";
import { Screen } from "./Screen";
import "./tv.css";

export default function Television() {
  const code = path.value.split("/")[2];
  return code ? <Tuned key={code} code={code} /> : <AskForCode />;
}

function Tuned({ code }: { code: string }) {
  const polled = usePolled<EventBoard>(`/api/clocks/${code}`);
  const { value, error, arrived } = polled;
  if (value) return <Screen board={value} arrived={arrived} isOffline={error !== undefined} />;
  if (Object(error).status === 404) return <AskForCode error={error} onFound={polled.retry} />;
  return <Pending of={polled} />;
}

function AskForCode({ error, onFound }: { error?: unknown; onFound?: () => void }) {
  const [typed, setTyped] = useState("");
  useTitle(t("organiser.tv"));

  async function tune(): Promise<void> {
    const code = typed.normalize("NFKC").replace(/\W/g, "").toUpperCase() || "-";
    await get(`/api/clocks/${code}`);
    navigate(`/tv/${code}`, { replace: true });
    onFound?.();
  }

  return (
    <main class="alone">
      <div class="panel">
        <h1>{t("organiser.tv")}</h1>
        <p>{error ? errorText(error) : t("organiser.tv.ask")}</p>
        <Form inline submit={t("tournament.open")} onSubmit={tune}>
          <CodeField label={t("organiser.tv.code")} value={typed} onChange={setTyped} />
        </Form>
        <LanguageMenu />
      </div>
    </main>
  );
}
