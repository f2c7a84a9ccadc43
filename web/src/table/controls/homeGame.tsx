/** The controls of the home-game options. */
import { t } from "../../i18n";
import type { RunsAsked } from "../../net/wire";
import type { Contender, Picture } from "../model/picture";
import { MoveButton } from "./MoveButton";
import { Moves } from "./Moves";
import type { Send } from "./send";

interface QuestionProps {
  asked: RunsAsked;
  /** The answer, while it is on its way to the table. */
  sent: boolean | undefined;
  send: Send;
}

export function RunsQuestion({ asked, sent, send }: QuestionProps) {
  const button = (twice: boolean) => (
    <MoveButton
      label={t(twice ? "table.runs.twice" : "table.runs.once")}
      shortcut={twice ? "2" : "1"}
      tone={twice ? "primary" : ""}
      state={sent === undefined ? undefined : sent === twice ? "sending" : "off"}
      onClick={() => send({ type: "run_it", turn: asked.turn, twice })}
    />
  );
  return (
    <>
      <p class="prompt">{t("table.runs.question")}</p>
      <Moves hasCompare={false} giveUp={button(false)} stayIn={button(true)} />
    </>
  );
}

/** Whether the blinds, moving on as usual, will put this player on the big blind's left next. */
export function straddlesNext({ seats, bigBlind = 1 }: Picture, { seat }: Contender): boolean {
  return seats.length > 2 && seat === (bigBlind + 2) % seats.length;
}

export function Straddle({ isChosen, send }: { isChosen: boolean; send: Send }) {
  return (
    <label class={isChosen ? "btn ahead to-end armed" : "btn ahead to-end"}>
      <input
        type="checkbox"
        data-meaning="straddle"
        checked={isChosen}
        onChange={({ currentTarget }) => send({ type: "prefer", straddle: currentTarget.checked })}
      />
      <span>{t("table.straddle")}</span>
    </label>
  );
}
