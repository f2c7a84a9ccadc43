/** One club's four pages, under its name. */
import { useState } from "preact/hooks";
import { errorText, t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/page/Page";
import { Pending } from "../../ui/useLoad";
import { Invitation, RecoveryCode } from "./Codes";
import { type Club, isInClub, useClub } from "./club";
import { TurnedAway } from "./Entering";
import { Meetings } from "./Meetings";
import { Members } from "./Members";
import { Results } from "./results/Results";
import { Standings } from "./results/Standings";
import { Tables } from "./Tables";

const TABS = { "": Home, standings: Standings, results: Results, members: Members };

export function ClubPages({ id, tab }: { id: string; tab: string }) {
  const loaded = useClub(id);
  const club = loaded.value;
  if (Object(loaded.error).code === "club_not_found") return <TurnedAway error={loaded.error} />;
  if (!club) {
    return (
      <Page title={t("clubs.title")}>
        <Pending of={loaded} />
      </Page>
    );
  }
  const Shown = Object.entries(TABS).find(([name]) => name === tab)?.[1] ?? Home;
  return (
    <Page title={club.name} ownHeading>
      <div class="club">
        <h1>
          <bdi>{club.name}</bdi>
        </h1>
        <nav class="club-tabs" aria-label={t("club.tabs")}>
          {Object.entries(TABS).map(([name, page]) => (
            <a
              key={name}
              href={name ? `${club.path}/${name}` : club.path}
              aria-current={page === Shown ? "page" : undefined}
            >
              {t(`club.tab.${name || "home"}`)}
            </a>
          ))}
        </nav>
        {loaded.error !== undefined && (
          <p class="refusal" role="alert">
            {errorText(loaded.error)}
          </p>
        )}
        <Shown club={club} />
      </div>
    </Page>
  );
}

/** The dialogs stand outside the notices, which go while they are still being read. */
function Home({ club }: { club: Club }) {
  const [isKeeping, setKeeping] = useState(false);
  const [isInviting, setInviting] = useState(false);
  return (
    <>
      {club.members.filter(isInClub).length === 1 && (
        <div class="club-notice">
          <p>{t("club.alone")}</p>
          <Button primary onClick={() => setInviting(true)}>
            {t("club.invite")}
          </Button>
        </div>
      )}
      {!club.has_recovery_code && (
        <div class="club-notice">
          <p>{t(club.role === "owner" ? "club.recovery.urge_owner" : "club.recovery.urge")}</p>
          <Button onClick={() => setKeeping(true)}>{t("club.recovery.get")}</Button>
        </div>
      )}
      {isInviting && <Invitation club={club} onClose={() => setInviting(false)} />}
      {isKeeping && <RecoveryCode club={club} onClose={() => setKeeping(false)} />}
      <Tables club={club} />
      <Meetings club={club} />
    </>
  );
}
