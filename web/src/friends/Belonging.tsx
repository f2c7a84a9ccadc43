/** The clubs and friend rooms that the server says the player belongs to. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Icon } from "../art";
import { formatDay, t } from "../i18n";
import { get } from "../net/http";
import { me } from "../net/me";
import type { OwnClub, OwnClubs } from "../net/wire";
import { dateText } from "../tournaments/words";
import "./belonging.css";

const held = signal<OwnClubs & { player?: string }>({ clubs: [], rooms: [] });

function own(): OwnClubs {
  return held.value.player === me.value?.id ? held.value : { clubs: [], rooms: [] };
}

export function ClubLink({ club }: { club: OwnClub }) {
  return (
    <a class="belonging" href={club.path}>
      <Icon name="people" />
      <span>
        <bdi>{club.name}</bdi>
        {club.next_at && <small>{t("clubs.next", { time: dateText(club.next_at) })}</small>}
      </span>
      <Icon name="next" />
    </a>
  );
}

/** The one that meets soonest comes first. */
export function useOwnClubs(): OwnClub[] {
  const player = me.value?.id;
  useEffect(() => {
    if (!player) return;
    get<OwnClubs>("/api/me/clubs").then(
      (found) => {
        held.value = { ...found, player };
      },
      () => undefined, // The lobby already says when the server cannot be reached.
    );
  }, [player]);
  const soonest = (club: OwnClub) => club.next_at ?? Number.MAX_VALUE;
  return [...own().clubs].sort((a, b) => soonest(a) - soonest(b));
}

/** The way to clubs, and the rooms where the player has a score but no longer a chair. */
export function MoreWithFriends() {
  const rooms = own().rooms.filter(({ table }) => !me.value?.seats.some((s) => s.table === table));
  return (
    <div class="own-rooms">
      <a href="/tournaments/new">{t("tournament.invite")}</a>
      <a href="/c">{t(own().clubs.length > 0 ? "clubs.yours" : "clubs.invite")}</a>
      {rooms.length > 0 && (
        <details class="more">
          <summary>{t("clubs.rooms", { count: rooms.length })}</summary>
          <div class="form">
            {rooms.map(({ table, path, game, active_at }) => (
              <a key={table} class="belonging" href={path}>
                <span>
                  {t(`app.game.${game}`)}
                  <small>{`${path.split("/").at(-1)} · ${formatDay(active_at)}`}</small>
                </span>
                <Icon name="next" />
              </a>
            ))}
          </div>
        </details>
      )}
    </div>
  );
}
