import { useState } from "preact/hooks";
import { Avatar, Icon } from "../../art";
import { MoreWithFriends } from "../../friends/Belonging";
import { clubPathFor } from "../../friends/clubCodes";
import { hasKnocked, Knocking } from "../../friends/Knocking";
import { SettingsForm } from "../../friends/SettingsForm";
import { t } from "../../i18n";
import { post } from "../../net/http";
import type { Settings, TableLink } from "../../net/wire";
import { navigate } from "../../router";
import { Form } from "../../ui/forms/Form";
import { CodeField } from "../../ui/forms/fields";
import { Dialog } from "../../ui/overlays/Dialog";
import { useNameField } from "../../ui/page/Preferences";

export function Friends() {
  const [code, setCode] = useState("");
  const [isKnocking, setKnocking] = useState(false);

  async function join(): Promise<void> {
    const club = clubPathFor(code);
    if (club) return navigate(club);
    // A whole link, pasted, is as good as its code.
    const typed = /\/r\/(\w+)/.exec(code)?.[1] ?? code;
    try {
      navigate((await post<TableLink>("/api/join", { code: typed })).path);
    } catch (error) {
      if (!hasKnocked(error)) throw error;
      setKnocking(true);
    }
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
      <MoreWithFriends />
      {isKnocking && <Knocking onClose={() => setKnocking(false)} />}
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
      <SettingsForm remembers submit={t("friends.create")} onSubmit={create}>
        {name.field}
      </SettingsForm>
    </Dialog>
  );
}
