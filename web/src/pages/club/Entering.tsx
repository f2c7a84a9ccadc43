/** The ways into a club: founding one, an invitation, and a code that brings a member back. */
import { useState } from "preact/hooks";
import { Icon } from "../../art";
import { ClubLink } from "../../friends/Belonging";
import { codeIn, INVITATION_LENGTH } from "../../friends/clubCodes";
import { errorText, language, t } from "../../i18n";
import { get, post } from "../../net/http";
import type { ClubPage, InvitedClub, NewClub, OwnClubs } from "../../net/wire";
import { navigate } from "../../router";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/forms/Form";
import { CodeField, TextField } from "../../ui/forms/fields";
import { confirm, question } from "../../ui/overlays/Confirm";
import { Dialog } from "../../ui/overlays/Dialog";
import { toast } from "../../ui/overlays/toast";
import { Page } from "../../ui/page/Page";
import { useNameField } from "../../ui/page/Preferences";
import { Pending, useLoad } from "../../ui/useLoad";

async function recover(code: string): Promise<void> {
  const ask = (combine: boolean) => post<ClubPage>("/api/clubs/recover", { code, combine });
  const club = await ask(false).catch(async (error) => {
    if (error.code !== "already_in_club") throw error;
    return (await confirm(question("club.recover.combine", error.params))) ? ask(true) : undefined;
  });
  if (!club) return;
  toast(t("club.recover.done", { name: club.members.find(({ id }) => id === club.you)?.name }));
  navigate(club.path, { replace: true });
}

/** It takes any of a club's codes, since people cannot be expected to tell them apart. */
function CodeForm({ initial = "", submit }: { initial?: string; submit: string }) {
  const [typed, setTyped] = useState(initial);
  async function enter(): Promise<void> {
    const code = codeIn(typed);
    if (code.length > INVITATION_LENGTH) return recover(code);
    await post("/api/clubs/invitation", { code });
    navigate(`/c/join#${code}`);
  }
  return (
    <Form submit={submit} onSubmit={enter}>
      <CodeField label={t("club.code")} value={typed} onChange={setTyped} />
    </Form>
  );
}

export function Clubs() {
  const own = useLoad("", (signal) => get<OwnClubs>("/api/me/clubs", {}, signal));
  const [isFounding, setFounding] = useState(false);
  return (
    <Page title={t("clubs.title")}>
      <div class="club">
        {!own.value && <Pending of={own} />}
        {own.value?.clubs.map((club) => (
          <ClubLink key={club.id} club={club} />
        ))}
        <section class="panel">
          <p>{t("club.blurb")}</p>
          <Button class="red" onClick={() => setFounding(true)}>
            <Icon name="plus" />
            {t("club.found")}
          </Button>
        </section>
        <section class="panel">
          <h2>{t("club.have_code")}</h2>
          <p class="hint">{t("club.have_code.hint")}</p>
          <CodeForm submit={t("club.code.go")} />
        </section>
      </div>
      {isFounding && <Founding onClose={() => setFounding(false)} />}
    </Page>
  );
}

function Founding({ onClose }: { onClose: () => void }) {
  const [name, setName] = useState("");
  const own = useNameField("your_name");
  async function found(): Promise<void> {
    const body: NewClub = { name, your_name: own.value, lang: language.value };
    navigate((await post<ClubPage>("/api/clubs", body)).path);
  }
  return (
    <Dialog title={t("club.found")} onClose={onClose}>
      <Form submit={t("club.found.submit")} onSubmit={found}>
        <TextField name="name" label={t("club.name")} value={name} onChange={setName} required />
        {own.field}
      </Form>
    </Dialog>
  );
}

export function Join({ code }: { code: string }) {
  const invited = useLoad(code, async () => {
    const club = await post<InvitedClub>("/api/clubs/invitation", { code });
    if (club.path) navigate(club.path, { replace: true });
    return club;
  });
  const own = useNameField();
  async function join(): Promise<void> {
    const club = await post<ClubPage>("/api/clubs/join", { code, name: own.value });
    navigate(club.path, { replace: true });
  }
  if (Object(invited.error).code === "invitation_not_found") {
    return <TurnedAway error={invited.error} />;
  }
  return (
    <Page title={invited.value?.name ?? t("clubs.title")}>
      {invited.value ? (
        <div class="club">
          <section class="panel">
            <p>{t("club.join.invited", { count: invited.value.members })}</p>
            <Form submit={t("club.join")} onSubmit={join}>
              {own.field}
            </Form>
          </section>
          <a class="btn quiet" href="/c/recover">
            {t("club.join.returning")}
          </a>
        </div>
      ) : (
        <Pending of={invited} />
      )}
    </Page>
  );
}

/** It waits for a press, so that merely opening a one-time link does not spend it. */
export function Recover({ code }: { code: string }) {
  return (
    <Page title={t("club.recover")}>
      <div class="club">
        <section class="panel">
          <p>{t("club.recover.hint")}</p>
          <CodeForm initial={code} submit={t("club.recover.submit")} />
        </section>
      </div>
    </Page>
  );
}

export function TurnedAway({ error }: { error: unknown }) {
  return (
    <Page title={t("clubs.title")}>
      <div class="club">
        <section class="panel">
          <p role="alert">{errorText(error)}</p>
          <p class="hint">{t("club.have_code.hint")}</p>
          <CodeForm submit={t("club.code.go")} />
        </section>
      </div>
    </Page>
  );
}
