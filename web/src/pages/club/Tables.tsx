/** What is being played now, the rules that are saved, and a host's ways to start a game. */
import { useState } from "preact/hooks";
import { Icon } from "../../art";
import { RuleChanges } from "../../friends/RuleChanges";
import { SettingsForm } from "../../friends/SettingsForm";
import { forcedBets } from "../../friends/settings";
import { formatDay, t } from "../../i18n";
import { post } from "../../net/http";
import type { ClubTable, SavedRules, Settings, TableLink } from "../../net/wire";
import { navigate } from "../../router";
import { formPath } from "../../tournaments/paths";
import { Button } from "../../ui/Button";
import { Switch, TextField } from "../../ui/forms/fields";
import { confirm, question } from "../../ui/overlays/Confirm";
import { Dialog } from "../../ui/overlays/Dialog";
import type { Club } from "./club";

/** A room keeps its link and its chairs for ever, so it counts as open only while it is used. */
const IN_USE_SECONDS = 12 * 3600;

export function Tables({ club }: { club: Club }) {
  const [opening, setOpening] = useState<SavedRules | "choice" | "room">();
  const close = () => setOpening(undefined);
  const isOpen = ({ kind, active_at }: ClubTable) =>
    kind !== "room" || active_at > Date.now() / 1000 - IN_USE_SECONDS;
  const row = (table: ClubTable) => <TableRow key={table.id} club={club} table={table} />;
  const [open, earlier] = [club.tables.filter(isOpen), club.tables.filter((each) => !isOpen(each))];
  return (
    <section class="panel">
      <h2>{t("club.tables")}</h2>
      {open.length > 0 ? open.map(row) : <p class="hint">{t("club.tables.none")}</p>}
      {club.isHost && (
        <Button class="red" onClick={() => setOpening("choice")}>
          <Icon name="plus" />
          {t("club.open")}
        </Button>
      )}
      {earlier.length > 0 && (
        <details class="more">
          <summary>{t("club.tables.earlier", { count: earlier.length })}</summary>
          <div class="form">{earlier.map(row)}</div>
        </details>
      )}
      {club.rules.length > 0 && (
        <details class="more">
          <summary>{t("club.rules", { count: club.rules.length })}</summary>
          <div class="form">
            {club.rules.map((rules) => (
              <RulesRow key={rules.id} club={club} rules={rules} onUse={() => setOpening(rules)} />
            ))}
          </div>
        </details>
      )}
      {opening === "choice" && (
        <Dialog title={t("club.open")} onClose={close}>
          <Button onClick={() => setOpening("room")}>{t("club.open.room")}</Button>
          {(["tournament", "in_person"] as const).map((kind) => (
            <a key={kind} class="btn" href={formPath(undefined, club.id, kind === "in_person")}>
              {t(`club.open.${kind}`)}
            </a>
          ))}
        </Dialog>
      )}
      {opening && opening !== "choice" && (
        <NewRoom club={club} rules={opening === "room" ? undefined : opening} onClose={close} />
      )}
    </section>
  );
}

function TableRow({ club, table }: { club: Club; table: ClubTable }) {
  const name = table.name ?? t(`club.kind.${table.kind}`);
  const facts = [
    table.name && t(`club.kind.${table.kind}`),
    t(`app.game.${table.game}`),
    formatDay(table.active_at),
    table.people > 0 && t("club.seated", { count: table.people }),
  ];
  async function unlist(): Promise<void> {
    if (await confirm(question("club.unlist", { name }))) {
      await club.change(`/tables/${table.id}/unlist`);
    }
  }
  return (
    <div class="club-row">
      <p>
        <b>{name}</b>
        <span class="hint">{facts.filter(Boolean).join(" · ")}</span>
      </p>
      <a class="btn primary" href={table.path}>
        {t("club.enter")}
      </a>
      {club.isHost && (
        <Button class="quiet square" label={t("club.unlist.action")} onClick={unlist}>
          <Icon name="close" />
        </Button>
      )}
    </div>
  );
}

function RulesRow({ club, rules, onUse }: { club: Club; rules: SavedRules; onUse: () => void }) {
  const settings = rules.settings as unknown as Settings;
  const { game, chips } = settings;
  // A tournament's stakes are those of its levels, and not its game's.
  const stakes = rules.kind === "room" ? [forcedBets(game)] : [];
  const facts = [t(`club.kind.${rules.kind}`), t(`app.game.${game.name}`), ...stakes];
  async function drop(): Promise<void> {
    if (await confirm(question("club.rules.delete", { name: rules.name }))) {
      await club.change(`/rules/${rules.id}/delete`);
    }
  }
  const use = () =>
    rules.kind === "room"
      ? onUse()
      : navigate(formPath(rules.settings, club.id, rules.kind === "in_person"));
  return (
    <div>
      <div class="club-row">
        <p>
          <b>{rules.name}</b>
          <span class="hint">{[...facts, t("club.rules.chips", { chips })].join(" · ")}</span>
        </p>
        {club.isHost && (
          <>
            <Button onClick={use}>{t("club.rules.use")}</Button>
            <Button class="quiet square" label={t("club.rules.delete.action")} onClick={drop}>
              <Icon name="close" />
            </Button>
          </>
        )}
      </div>
      {rules.kind === "room" && <RuleChanges settings={settings} />}
    </div>
  );
}

function NewRoom(props: { club: Club; rules?: SavedRules; onClose: () => void }) {
  const { club, rules, onClose } = props;
  const [name, setName] = useState(rules?.name ?? "");
  const [saves, setSaves] = useState(false);
  async function open(settings: Settings): Promise<void> {
    if (saves) await club.change("/rules", { name, settings });
    navigate((await post<TableLink>(`${club.api}/rooms`, { name, settings })).path);
  }
  return (
    <Dialog title={t("club.open.room")} onClose={onClose}>
      <SettingsForm
        initial={rules?.settings as Settings | undefined}
        submit={t("friends.create")}
        onSubmit={open}
      >
        <TextField
          name="name"
          label={t("club.room.name")}
          value={name}
          onChange={setName}
          required={saves}
        />
        <Switch label={t("club.rules.save")} value={saves} onChange={setSaves} />
      </SettingsForm>
    </Dialog>
  );
}
