/** What the room holds of a player, and the ways to end it. */
import { useState } from "preact/hooks";
import { formatDay, t } from "../../i18n";
import { get, post } from "../../net/http";
import { signIn } from "../../net/me";
import type { Deletion, Device, DeviceList, Me } from "../../net/wire";
import { Button } from "../../ui/Button";
import { confirm, question } from "../../ui/overlays/Confirm";
import { toast } from "../../ui/overlays/toast";
import { Pending, useLoad } from "../../ui/useLoad";
import "./own-data.css";

export function OwnData({ player, onGone }: { player: Me; onGone: () => void }) {
  const [isOpen, setOpen] = useState(false);

  function toggled(section: HTMLDetailsElement): void {
    setOpen(section.open);
    // On a phone it opens below the edge of the screen.
    if (section.open) section.scrollIntoView({ block: "start" });
  }

  /** This browser is nobody now, so it goes on as a newcomer. */
  async function startAfresh(news: string): Promise<void> {
    onGone();
    await signIn();
    toast(t(news));
  }

  async function remove(): Promise<void> {
    const coins = player.wallet + player.at_tables;
    if (!(await confirm(question("lobby.data.delete", { name: player.name, coins })))) return;
    await post("/api/me/delete", { player: player.id } satisfies Deletion);
    await startAfresh("lobby.data.deleted");
  }

  return (
    <details class="more own-data" onToggle={(event) => toggled(event.currentTarget)}>
      <summary>{t("lobby.data")}</summary>
      <div class="form">
        {isOpen && <SignedIn onSignedOut={() => startAfresh("lobby.data.signed_out")} />}
        <a class="btn" href="/hands?shared=true">
          {t("lobby.data.links")}
        </a>
        <a class="btn" href="/api/me/clubs.json" download>
          {t("clubs.export")}
        </a>
        <Button onClick={remove}>{t("lobby.data.delete")}</Button>
      </div>
    </details>
  );
}

function SignedIn({ onSignedOut }: { onSignedOut: () => Promise<void> }) {
  const list = useLoad("", (signal) => get<DeviceList>("/api/me/devices", {}, signal));
  if (!list.value) return <Pending of={list} />;
  const { devices, current } = list.value;
  const nameOf = ({ label }: Device) => label ?? t("lobby.data.unknown_device");

  async function signOut(device: Device): Promise<void> {
    const isThis = device.id === current;
    const key = isThis ? "lobby.data.sign_out_here" : "lobby.data.sign_out";
    if (!(await confirm(question(key, { device: nameOf(device) })))) return;
    try {
      await post(`/api/me/devices/${device.id}/sign-out`);
      if (isThis) await onSignedOut();
    } finally {
      list.retry();
    }
  }

  return (
    <ul>
      {devices.map((device) => (
        <li key={device.id}>
          <p>
            {nameOf(device)}
            <span class="hint">
              {device.id === current
                ? t("lobby.data.this_device")
                : t("lobby.data.seen", { day: formatDay(device.seen_at) })}
            </span>
          </p>
          {/* Nothing could sign the last one in again, so the way out there is to delete. */}
          {devices.length > 1 && (
            <Button onClick={() => signOut(device)}>{t("lobby.data.sign_out.action")}</Button>
          )}
        </li>
      ))}
    </ul>
  );
}
