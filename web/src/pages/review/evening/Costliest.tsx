import { useState } from "preact/hooks";
import { t, word } from "../../../i18n";
import type { CostlyHand } from "../../../net/wire";
import { query } from "../../../router";
import { Button } from "../../../ui/Button";
import { Headline, whenText } from "../../../ui/coach";
import { CardsAndBoard } from "../HandLine";
import { studyLink } from "../Practise";

const AT_FIRST = 3;

export function Costliest({ costliest }: { costliest: CostlyHand[] }) {
  const [isWhole, setWhole] = useState(false);
  return (
    <section aria-labelledby="costliest">
      <h2 id="costliest">{t("review.costliest")}</h2>
      <ol class="review-list">
        {costliest.slice(0, isWhole ? undefined : AT_FIRST).map((costly) => (
          <Costly key={`${costly.key} ${costly.decision.move}`} costly={costly} />
        ))}
      </ol>
      {!isWhole && costliest.length > AT_FIRST && (
        <Button onClick={() => setWhole(true)}>{t("review.more")}</Button>
      )}
    </section>
  );
}

function Costly({ costly }: { costly: CostlyHand }) {
  const { key: hand, game, names, places, cards, board, decision } = costly;
  // The replayer needs the review's own choices for its way back.
  const search = new URLSearchParams([...query.value, ["move", String(decision.move)]]);
  return (
    <li class="panel evening-costly">
      <Headline advice={decision} names={names} places={places} />
      <CardsAndBoard cards={cards} board={board} />
      <p class="hint">
        {t(`app.game.${game}`)} · {whenText(decision)}
      </p>
      <p>{word(decision.sentence)}</p>
      <div class="review-formats">
        <a class="btn" href={`/hands/${hand}?${search}`}>
          {t("review.see_hand")}
        </a>
        <a class="btn primary" href={studyLink("drill", hand, decision.move)}>
          {t("review.drill")}
        </a>
      </div>
    </li>
  );
}
