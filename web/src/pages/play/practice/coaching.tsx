/** The coach at a practice table: a hint when it is asked for, and the grades after each hand. */
import { useState } from "preact/hooks";
import { loadTexts, t, word } from "../../../i18n";
import { get } from "../../../net/http";
import type { GradedHand, TurnHint } from "../../../net/wire";
import { GradeBadge, isFault, Verdict, whenText } from "../../../ui/coach";
import { Dialog } from "../../../ui/overlays/Dialog";
import { Pending, useLoad } from "../../../ui/useLoad";
import type { Visit } from "../visit";
import "./coaching.css";

const WORST_FIRST = ["blunder", "mistake", "inaccuracy", "good", "best"] as const;

async function ask<T>(...request: Parameters<typeof get>): Promise<T> {
  const [answer] = await Promise.all([get<T>(...request), loadTexts("grade")]);
  return answer;
}

function namesAt(visit: Visit): string[] {
  return visit.feed.scene.value?.hand?.seats.map(({ name }) => word(name)) ?? [];
}

export function Hint({ visit }: { visit: Visit }) {
  const hint = useLoad("", (signal) =>
    ask<TurnHint>(`/api/tables/${visit.link.table}/hint`, {}, signal),
  );
  if (!hint.value) return <Pending of={hint} />;
  return <Verdict advice={hint.value.advice} names={namesAt(visit)} />;
}

/** One line above the buttons for the next hand, which opens into each decision. */
export function HandGrades({ visit, number }: { visit: Visit; number: number }) {
  const [isOpen, setOpen] = useState(false);
  const graded = useLoad("", (signal) =>
    ask<GradedHand>(`/api/tables/${visit.link.table}/grades`, { number }, signal),
  );
  if (!graded.value) {
    return (
      <div class="practice-grades">
        {graded.error ? (
          <button type="button" class="btn quiet" onClick={graded.retry}>
            {t("practice.not_graded")}
          </button>
        ) : (
          <span class="hint">{t("practice.grading")}</span>
        )}
      </div>
    );
  }
  const { hand, decisions } = graded.value;
  if (decisions.length === 0) return null;
  const worst = WORST_FIRST.find((grade) => decisions.some((made) => made.grade === grade)) ?? null;
  const faults = decisions.filter(({ grade }) => isFault(grade)).length;
  // The costliest comes first, and the rest keep their order.
  const cost = ({ grade, loss }: (typeof decisions)[number]) => (isFault(grade) ? (loss ?? 0) : 0);
  const ordered = [...decisions].sort((one, other) => cost(other) - cost(one));
  return (
    <div class="practice-grades">
      <button type="button" class="btn quiet" onClick={() => setOpen(true)}>
        <GradeBadge grade={worst} />{" "}
        <u>{faults ? t("practice.faults", { count: faults }) : t("practice.grades")}</u>
      </button>
      {isOpen && (
        <Dialog title={t("practice.grades")} kind="sheet" onClose={() => setOpen(false)}>
          {ordered.map((decision) => (
            <section key={decision.move} class="practice-decision">
              <h3>{whenText(decision)}</h3>
              <Verdict advice={decision} names={namesAt(visit)}>
                {isFault(decision.grade) && (
                  <a class="btn" href={`/learn/drill?hand=${hand}&move=${decision.move}`}>
                    {t("practice.drill")}
                  </a>
                )}
              </Verdict>
            </section>
          ))}
        </Dialog>
      )}
    </div>
  );
}
