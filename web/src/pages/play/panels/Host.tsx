import { useState } from "preact/hooks";
import { Icon } from "../../../art";
import { SettingsForm } from "../../../friends/SettingsForm";
import { AI_LEVELS } from "../../../friends/settings";
import { t } from "../../../i18n";
import type { Settings } from "../../../net/wire";
import { Button } from "../../../ui/Button";
import { Form } from "../../../ui/forms/Form";
import { Select, Switch } from "../../../ui/forms/fields";
import { confirm, question } from "../../../ui/overlays/Confirm";
import { isInMatch, isInTournament, isUnderWay, type PanelProps } from "../surroundings";
import { Guest } from "./Guest";

export function Host(props: PanelProps) {
  const { visit, setup, room, open, close } = props;
  const [level, setLevel] = useState(setup.settings.ai_level ?? "standard");
  if (!visit.isHost.value) return <p>{t("panel.host.no_longer")}</p>;

  const isRunning = isUnderWay(room) && room.status !== "paused";
  const start = room.status === "paused" ? "panel.resume" : "panel.start";
  // One who has left stays listed, so that their score can be given back to them.
  const guests = room.players.filter(({ ai, chair }) => ai === null || chair !== null);

  async function endMatch(): Promise<void> {
    if ((await confirm(question("match.end"))) && (await visit.send({ type: "end_match" })))
      close();
  }

  return (
    <>
      <div class="form-row">
        <Button
          primary
          onClick={async () =>
            (await visit.send({ type: isRunning ? "pause" : "start" })) && close()
          }
        >
          <Icon name={isRunning ? "pause" : "play"} />
          {t(isRunning ? "panel.pause" : start)}
        </Button>
        <Button onClick={() => open("settings")}>
          <Icon name="settings" />
          {t("panel.settings")}
        </Button>
      </div>
      {isInMatch(props) && <Button onClick={endMatch}>{t("match.end")}</Button>}
      {setup.settings.bomb_pot && room.bomb_pot !== "due" && (
        <Button
          onClick={async () =>
            (await visit.send({ type: "call_bomb_pot", called: !room.bomb_pot })) && close()
          }
        >
          {t(room.bomb_pot ? "panel.bomb_pot.call_off" : "panel.bomb_pot.call")}
        </Button>
      )}
      <Switch
        label={t("panel.host.lock")}
        value={room.locked}
        onChange={(locked) => visit.send({ type: "lock", locked })}
      />
      {!isInTournament(props) && (
        <Form
          inline
          submit={t("panel.add_ai")}
          onSubmit={() => void visit.send({ type: "add_ai", level })}
        >
          <Select
            label={t("friends.ai_level")}
            value={level}
            options={AI_LEVELS.map((value) => ({ value, label: t(`friends.ai.${value}`) }))}
            onChange={setLevel}
          />
        </Form>
      )}
      <h3>{t("panel.host.players")}</h3>
      <div class="guests">
        {guests.map((player) => (
          <Guest key={player.id} player={player} {...props} />
        ))}
      </div>
    </>
  );
}

export function HostSettings(props: PanelProps) {
  const { visit, setup, close } = props;

  async function save(settings: Settings): Promise<void> {
    const endsTournament = isInTournament(props) && !settings.tournament;
    if (endsTournament && !(await confirm(question("panel.settings.end_tournament")))) return;
    const endsMatch = isInMatch(props) && !settings.match;
    if (endsMatch && !(await confirm(question("match.end")))) return;
    await visit.socket.ask({ type: "configure", settings });
    close();
  }

  return (
    <SettingsForm
      remembers
      initial={setup.upcoming ?? setup.settings}
      submit={t("app.save")}
      onSubmit={save}
    >
      <p class="hint">{t("panel.settings.when")}</p>
    </SettingsForm>
  );
}
