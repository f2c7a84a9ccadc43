/** Carrying a player to another browser: one side offers a code, and the other claims it. */
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { post } from "../../net/http";
import { me, updateMe } from "../../net/me";
import type { DeviceLink } from "../../net/wire";
import { navigate } from "../../router";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/forms/Form";
import { CodeField } from "../../ui/forms/fields";
import { Dialog } from "../../ui/overlays/Dialog";
import { toast } from "../../ui/overlays/toast";
import { Share } from "../../ui/Share";

export function Devices({ onLeave }: { onLeave: () => void }) {
  const [link, setLink] = useState<DeviceLink>();

  function enterCode(): void {
    onLeave();
    navigate("/link");
  }

  return (
    <>
      <h3>{t("lobby.devices")}</h3>
      {link ? (
        <>
          <p class="hint">{t("lobby.devices.offer", { count: Math.round(link.seconds / 60) })}</p>
          <Share url={link.url} qr={link.qr} code={link.code} codeLabel={t("lobby.devices.code")} />
        </>
      ) : (
        <div class="form">
          <Button onClick={() => post<DeviceLink>("/api/me/link").then(setLink)}>
            {t("lobby.devices.give")}
          </Button>
          <Button onClick={enterCode}>{t("lobby.devices.take")}</Button>
        </div>
      )}
    </>
  );
}

/** Asks first, because the player that this browser had until now is left behind. */
export function ClaimDialog({ onClose }: { onClose: () => void }) {
  const [code, setCode] = useState(location.hash.slice(1));

  async function claim(): Promise<void> {
    const { name } = await updateMe("/api/me/claim", { code });
    toast(t("lobby.devices.welcome", { name }));
    onClose();
  }

  return (
    <Dialog title={t("lobby.devices.take")} onClose={onClose}>
      {me.value && <p>{t("lobby.devices.replaces", { name: me.value.name })}</p>}
      <Form submit={t("lobby.devices.claim")} onSubmit={claim}>
        <CodeField label={t("lobby.devices.code")} value={code} onChange={setCode} />
      </Form>
    </Dialog>
  );
}
