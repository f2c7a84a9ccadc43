import { useState } from "preact/hooks";
import { Avatar, Icon } from "../../art";
import { SettingsForm } from "../../friends/SettingsForm";
import { t } from "../../i18n";
import { post } from "../../net/http";
import type { Settings, TableLink } from "../../net/wire";
import { navigate } from "../../router";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { CodeField } from "../../ui/fields";
import { useNameField } from "../../ui/Preferences";

export function Friends() {
  const [code, setCode] = useState("");

  async function join(): Promise<void> {
    // A whole link, pasted, is as good as its code.
    const typed = /\/r\/(\w+)/.exec(code)?.[1] ?? code;
    navigate((await post<TableLink>("/api/join", { code: typed })).path);
  }

  return (
    <section class="friends panel" id="friends">
      <div class="friends-faces">
        {[0, 1, 2].map((seed) => (
          <Avatar key={seed} seed={seed} />
        ))}
      </div>
      <div>
        <h2>{t("friends.title")}</h2>
        <p class="hint">{t("friends.blurb")}</p>
      </div>
      <a class="btn red" href="/friends">
        <Icon name="plus" />
        {t("friends.new")}
      </a>
      <Form inline submit={t("friends.join")} onSubmit={join}>
        <CodeField label={t("friends.code")} value={code} onChange={setCode} />
      </Form>
    </section>
  );
}

export function NewRoom({ onClose }: { onClose: () => void }) {
  const name = useNameField();

  async function create(settings: Settings): Promise<void> {
    await name.save();
    navigate((await post<TableLink>("/api/rooms", settings)).path, { replace: true });
  }

  return (
    <Dialog title={t("friends.new")} onClose={onClose}>
      <SettingsForm submit={t("friends.create")} onSubmit={create}>
        {name.field}
      </SettingsForm>
    </Dialog>
  );
}
