import { useEffect } from "preact/hooks";
import { errorText, t } from "../i18n";
import { get } from "../net/http";
import type { KnockAnswer } from "../net/wire";
import { navigate } from "../router";
import { Dialog } from "../ui/overlays/Dialog";
import { NameForm } from "../ui/page/Preferences";
import { useLoad } from "../ui/useLoad";
import { usePoll } from "../ui/usePoll";

const ASK_MS = 2000;

export function hasKnocked(error: unknown): boolean {
  return Object(error).code === "knocked";
}

/** Waits at the door, when a room's number alone does not open it. The room sees the name here. */
export function Knocking({ onClose }: { onClose: () => void }) {
  const answer = useLoad("", (signal) => get<KnockAnswer>("/api/knock", {}, signal));
  const path = answer.value?.link?.path;
  usePoll(answer, ASK_MS);
  useEffect(() => {
    if (path) navigate(path, { replace: location.pathname !== "/" });
  }, [path]);
  return (
    <Dialog title={t("door.waiting")} onClose={onClose}>
      <p role="status">{answer.error ? errorText(answer.error) : t("door.waiting.how")}</p>
      <NameForm />
    </Dialog>
  );
}
