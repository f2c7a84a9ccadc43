/** The pace for someone who is alone with AI players. The browser takes it from table to table. */
import { t } from "../../i18n";
import type { Order } from "../../net/socket";
import type { Yours } from "../../net/wire";
import { stored } from "../../storage";
import { Choice } from "../../ui/forms/Choice";
import { Switch } from "../../ui/forms/fields";
import type { Visit } from "./visit";

const SPEEDS = ["normal", "fast", "fastest"] as const;

const autoSkips = stored("autoSkip", true);
/** Empty until the player chooses one, so that a quick tournament keeps its own. */
const chosenSpeed = stored("speed", "");

/** What to tell a table whose switches are not those of this browser. */
export function paceOrder(yours: Yours): Order | undefined {
  const auto_skip = autoSkips.value;
  const speed = SPEEDS.find((each) => each === chosenSpeed.value) ?? yours.speed;
  if (auto_skip === yours.auto_skip && speed === yours.speed) return undefined;
  return { type: "prefer", auto_skip, speed };
}

export function PaceChoice({ visit }: { visit: Visit }) {
  const yours = visit.yours.value;
  if (!yours || !visit.room.value?.players.some(({ ai, chair }) => ai && chair !== null)) {
    return null;
  }
  return (
    <>
      <Choice
        label={t("quick.speed")}
        value={yours.speed}
        options={SPEEDS.map((value) => ({ value, label: t(`quick.speed.${value}`) }))}
        onChange={(speed) => {
          chosenSpeed.value = speed;
          void visit.send({ type: "prefer", speed });
        }}
      />
      <Switch
        label={t("quick.watch")}
        value={!yours.auto_skip}
        onChange={(watches) => {
          autoSkips.value = !watches;
          return visit.send({ type: "prefer", auto_skip: !watches });
        }}
      />
    </>
  );
}
