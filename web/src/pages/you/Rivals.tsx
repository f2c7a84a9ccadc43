import { Avatar } from "../../art";
import type { GameName } from "../../games";
import { formatSigned, t } from "../../i18n";
import type { Rivalry } from "../../net/wire";
import { trend } from "../review/numbers";

export function Rivals({ game, rivals }: { game: GameName; rivals: Rivalry[] }) {
  return (
    <section aria-labelledby="rivals">
      <h2 id="rivals">{t("you.rivals")}</h2>
      <p class="hint">{t(game === "holdem" ? "you.rivals.big_blinds" : "you.rivals.antes")}</p>
      <ul class="career-rivals">
        {rivals.map((rivalry) => (
          <Rival key={rivalry.rival} game={game} rivalry={rivalry} />
        ))}
      </ul>
    </section>
  );
}

function Rival({ game, rivalry }: { game: GameName; rivalry: Rivalry }) {
  const { rival, hands, won, lost } = rivalry;
  const net = Math.round(rivalry.net);
  const isMasks = rival === "masks";
  const family = game === "zhajinhua" ? game : "poker";
  return (
    <li class="panel">
      <Avatar seed={0} name={{ key: isMasks ? "room.ai.4" : `rival.${rival}` }} />
      <h3>{t(isMasks ? "you.masks" : `rival.${rival}`)}</h3>
      {hands > 0 && <b class={trend(net)}>{formatSigned(net)}</b>}
      <p>{t(isMasks ? "you.masks.play" : `you.${rival}.${family}`)}</p>
      <p class="hint">
        {hands > 0 ? t("you.record", { count: hands, won, lost }) : t("you.not_met")}
      </p>
    </li>
  );
}
