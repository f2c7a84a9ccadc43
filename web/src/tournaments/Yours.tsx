import { t } from "../i18n";
import { get } from "../net/http";
import { me } from "../net/me";
import type { TournamentLink, YourTournaments } from "../net/wire";
import { useLoad } from "../ui/useLoad";
import { dateText, titleOf } from "./words";

/** Those that the player hosts or has entered, online or with real cards. */
export function useYourTournaments(): TournamentLink[] {
  const player = me.value?.id;
  const { value = [] } = useLoad(player ?? "", async (signal) => {
    const paths = player ? ["/api/tournaments", "/api/in-person"] : [];
    const lists = await Promise.all(paths.map((path) => get<YourTournaments>(path, {}, signal)));
    return lists.flatMap(({ tournaments }) => tournaments);
  });
  return value;
}

export function TournamentLine({ link }: { link: TournamentLink }) {
  const { name, game, status, starts_at, path } = link;
  const isAhead = status === "registering" && starts_at;
  return (
    <p class="callout">
      <span>
        <bdi>{titleOf(name, game)}</bdi> ·{" "}
        {isAhead ? dateText(starts_at) : t(`tournament.status.${status}`)}
      </span>
      <a class="btn primary" href={path}>
        {t("tournament.open")}
      </a>
    </p>
  );
}
