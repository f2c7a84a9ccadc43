/** The rules and the common questions, which the catalogue numbers from 1. */
import type { GameName } from "../../games";
import { hasText, t } from "../../i18n";
import { currentRules } from "./rules";

function numbered(stem: string): string[] {
  const keys = [];
  while (hasText(`${stem}.${keys.length + 1}`)) keys.push(`${stem}.${keys.length + 1}`);
  return keys;
}

function Passage({ text }: { text: string }) {
  return (
    <>
      <p>{t(text)}</p>
      {hasText(`${text}.ours`) && (
        <p class="learn-ours">
          <strong>{t("learn.ours")}</strong> {t(`${text}.ours`)}
        </p>
      )}
    </>
  );
}

export function RuleBook({ game }: { game: GameName }) {
  const parts = game === "zhajinhua" ? [game, "all"] : [game, "betting", "all"];
  return (
    <section>
      <h2>{t("learn.rules")}</h2>
      {Object.keys(currentRules()).length > 0 && <p class="hint">{t("learn.rules.standard")}</p>}
      <p class="hint">{t("learn.ours.about")}</p>
      {parts
        .flatMap((part) => numbered(`learn.${part}.rule`))
        .map((text) => (
          <div key={text}>
            <h3>{t(`${text}.title`)}</h3>
            <Passage text={text} />
          </div>
        ))}
    </section>
  );
}

export function Questions({ game }: { game: GameName }) {
  return (
    <section>
      <h2>{t("learn.questions")}</h2>
      {numbered(`learn.${game}.ask`).map((question) => (
        <details key={question} class="panel">
          <summary>{t(question)}</summary>
          <Passage text={question.replace(".ask.", ".answer.")} />
        </details>
      ))}
    </section>
  );
}
