import { useState } from "preact/hooks";
import { Icon } from "../../art";
import { AI_LEVELS, SettingsForm } from "../../friends/SettingsForm";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { Select, Switch } from "../../ui/fields";
import { Guest } from "./Guest";
import { isInTournament, isUnderWay, type PanelProps } from "./panels";

export function Host(props: PanelProps) {
  const { visit, setup, room, open, close } = props;
  const [level, setLevel] = useState(setup.settings.ai_level ?? "standard");
  if (!visit.isHost.value) return <p>{t("panel.host.no_longer")}</p>;

  const isRunning = isUnderWay(room) && room.status !== "paused";
  const start = room.status === "paused" ? "panel.resume" : "panel.start";
  // One who has left stays listed, so that their score can be given back to them.
  const guests = room.players.filter(({ ai, chair }) => ai === null || chair !== null);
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
      <Switch
        label={t("panel.host.lock")}
        value={room.locked}
        onChange={(locked) => visit.send({ type: "lock", locked })}
      />
      {!isInTournament(props) && (
        <Form
          inline
          submit={t("panel.add_ai")}
          onSubmit={() => visit.socket.ask({ type: "add_ai", level })}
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

export function HostSettings({ visit, setup, close }: PanelProps) {
  return (
    <SettingsForm
      initial={setup.upcoming ?? setup.settings}
      submit={t("app.save")}
      onSubmit={(settings) => visit.socket.ask({ type: "configure", settings }).then(close)}
    >
      <p class="hint">{t("panel.settings.when")}</p>
    </SettingsForm>
  );
}
