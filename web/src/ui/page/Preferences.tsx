import { useState } from "preact/hooks";
import { fourColour } from "../../art";
import { t } from "../../i18n";
import { me, rename } from "../../net/me";
import { peels } from "../../table/effects/peels";
import { muted } from "../../table/effects/sound";
import { canVibrate, vibrates } from "../../table/effects/vibration";
import { inBigBlinds } from "../../table/model/amounts";
import { hearsTableTalk } from "../../table/model/tableTalk";
import { Form } from "../forms/Form";
import { Switch, TextField } from "../forms/fields";
import { about } from "../forms/refusal";
import { toast } from "../overlays/toast";
import { AvatarChoice } from "./AvatarChoice";
import { LanguageChoice } from "./Language";

/** The player's name as it is being edited, and the field that edits it. */
export function useNameField(fieldName = "name") {
  const [typed, setTyped] = useState<string>();
  const name = typed ?? me.value?.name ?? "";
  return {
    value: name,
    field: (
      <TextField
        name={fieldName}
        label={t("app.name")}
        value={name}
        onChange={setTyped}
        // So that typing replaces the name that a guest was given.
        onFocus={(event) => typed === undefined && event.currentTarget.select()}
        required
      />
    ),
    save: () => rename(name).catch(about("name")),
  };
}

export function NameForm() {
  const { field, save } = useNameField();
  return (
    <Form
      inline
      submit={t("app.save")}
      onSubmit={() => save().then(() => toast(t("app.name_saved")))}
    >
      {field}
    </Form>
  );
}

export function Preferences() {
  return (
    <>
      <AvatarChoice />
      <LanguageChoice />
      <div>
        <Switch
          label={t("app.sound")}
          value={!muted.value}
          onChange={(isOn) => {
            muted.value = !isOn;
          }}
        />
        {canVibrate() && (
          <Switch
            label={t("app.vibration")}
            value={vibrates.value}
            onChange={(isOn) => {
              vibrates.value = isOn;
            }}
          />
        )}
        <Switch
          label={t("app.table_talk")}
          value={hearsTableTalk.value}
          onChange={(isOn) => {
            hearsTableTalk.value = isOn;
          }}
        />
        <Switch
          label={t("app.peel")}
          value={peels.value}
          onChange={(isOn) => {
            peels.value = isOn;
          }}
        />
        <Switch
          label={t("app.big_blinds")}
          value={inBigBlinds.value}
          onChange={(isOn) => {
            inBigBlinds.value = isOn;
          }}
        />
        <Switch
          label={t("app.four_colours")}
          value={fourColour.value}
          onChange={(isOn) => {
            fourColour.value = isOn;
          }}
        />
      </div>
    </>
  );
}
