import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { post } from "../../net/http";
import type { EventPlan } from "../../net/wire";
import { navigate } from "../../router";
import { Levels } from "../../tournaments/Levels";
import { clubPath, formPath } from "../../tournaments/paths";
import { PlanForm } from "../../tournaments/plan/PlanForm";
import { Button } from "../../ui/Button";
import { confirm, question } from "../../ui/overlays/Confirm";
import { Dialog } from "../../ui/overlays/Dialog";
import { ScreenButton } from "./Clock";
import type { Desk } from "./desk";
import { StacksDialog } from "./dialogs";

/** What is needed now and then. */
export function More(desk: Desk) {
  const { event, board, send } = desk;
  const [dialog, open] = useState<"plan" | "end">();
  const close = () => open(undefined);
  const hasBegun = board.status !== "registering";
  const { structure } = board.plan;
  // A plan that names no field has levels made for those who entered.
  const expected = structure?.expected ?? Math.max(2, board.entrants.length);
  const isOver = board.status === "finished";

  async function remove(): Promise<void> {
    if (!(await confirm(question("organiser.delete")))) return;
    await post(`/api/in-person/${event.id}/delete`);
    navigate(event.club ? clubPath(event.club) : "/", { replace: true });
  }

  return (
    <>
      {hasBegun && <ScreenButton {...desk} />}
      <details class="more">
        <summary>{t("organiser.levels")}</summary>
        <div>
          <Levels
            levels={board.levels}
            present={hasBegun ? board.clock.level : undefined}
            lateEntry={board.plan.structure?.late_entry}
          />
        </div>
      </details>
      {event.is_host && (
        <details class="more">
          <summary>{t("organiser.more")}</summary>
          <div class="column">
            <Button onClick={() => open("plan")}>{t("organiser.settings")}</Button>
            {hasBegun && !isOver && (
              <Button onClick={() => open("end")}>{t("organiser.end.title")}</Button>
            )}
            <a class="btn" href={formPath(board.plan, event.club, true)}>
              {t("organiser.again")}
            </a>
            <Button class="red" onClick={remove}>
              {t("organiser.delete.action")}
            </Button>
          </div>
        </details>
      )}
      {event.club && (
        <a class="btn quiet" href={clubPath(event.club)}>
          {t("organiser.to_club")}
        </a>
      )}
      {dialog === "plan" && (
        <Dialog title={t("organiser.settings")} onClose={close}>
          <PlanForm
            isLive
            initial={{ ...board.plan, structure: { ...structure, expected } }}
            hasBegun={hasBegun}
            submit={t("app.save")}
            onSubmit={(plan) => send({ type: "change_plan", plan: plan as EventPlan }).then(close)}
          />
        </Dialog>
      )}
      {dialog === "end" && (
        <StacksDialog
          texts="organiser.end"
          people={board.entrants.filter(({ place }) => !place)}
          onSubmit={(stacks) => send({ type: "end", stacks }).then(close)}
          onClose={close}
        />
      )}
    </>
  );
}
