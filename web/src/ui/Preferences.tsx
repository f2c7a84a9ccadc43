import { useState } from "preact/hooks";
import { fourColour } from "../art";
import { t } from "../i18n";
import { me, rename } from "../net/me";
import { muted } from "../table/sound";
import { Form } from "./Form";
import { Switch, TextField } from "./fields";
import { LanguageChoice } from "./Language";
import { toast } from "./toast";

/** The player's name as it is being edited, and the field that edits it. */
export function useNameField() {
  const [typed, setTyped] = useState<string>();
  const name = typed ?? me.value?.name ?? "";
  return {
    field: (
      <TextField
        label={t("app.name")}
        value={name}
        onChange={setTyped}
        // So that typing replaces the name that a guest was given.
        onFocus={(event) => typed === undefined && event.currentTarget.select()}
        required
      />
    ),
    save: () => rename(name),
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
      <LanguageChoice />
      <div>
        <Switch
          label={t("app.sound")}
          value={!muted.value}
          onChange={(isOn) => {
            muted.value = !isOn;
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
