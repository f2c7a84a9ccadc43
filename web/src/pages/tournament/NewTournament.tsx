import { useState } from "preact/hooks";
import { isGame } from "../../games";
import { t } from "../../i18n";
import { get, post } from "../../net/http";
import type { ClubPage, TournamentPlan } from "../../net/wire";
import { navigate, query } from "../../router";
import { PlanForm } from "../../tournaments/plan/PlanForm";
import { titleOf } from "../../tournaments/words";
import { TournamentLine, useYourTournaments } from "../../tournaments/Yours";
import { Choice } from "../../ui/forms/Choice";
import { Switch } from "../../ui/forms/fields";
import { Page } from "../../ui/page/Page";
import { Pending, useLoad } from "../../ui/useLoad";

/** A club's saved rules, or an earlier tournament's, come in the address. */
function givenPlan(): TournamentPlan | undefined {
  try {
    const plan = JSON.parse(query.peek().get("plan") ?? "");
    return isGame(plan.game.name) ? plan : undefined;
  } catch {
    return undefined;
  }
}

/** In a club, the places that score are those for which its season gives points. */
async function firstPlan(club: string | null): Promise<TournamentPlan> {
  const page = club ? await get<ClubPage>(`/api/clubs/${encodeURIComponent(club)}`) : undefined;
  const scoring = page?.seasons[0]?.scoring;
  return { paid: scoring?.by === "net" ? undefined : scoring?.points?.length, ...givenPlan() };
}

export function NewTournament() {
  const [isLive, setLive] = useState(query.peek().has("live"));
  const club = query.value.get("club");
  const [saves, setSaves] = useState(false);
  const yours = useYourTournaments();
  const first = useLoad(club ?? "", () => firstPlan(club));
  const title = t(club ? "organiser.new.club" : "tournament.new");

  async function create(plan: TournamentPlan): Promise<void> {
    if (club && saves) {
      const name = titleOf(plan.name ?? "", plan.game?.name ?? "holdem");
      const [kind, settings] = [
        isLive ? "in_person" : "tournament",
        { ...plan, starts_at: undefined },
      ];
      await post(`/api/clubs/${encodeURIComponent(club)}/rules`, { name, kind, settings });
    }
    const forClub = club ? `?${new URLSearchParams({ club })}` : "";
    const route = isLive ? "/api/in-person" : "/api/tournaments";
    navigate((await post<{ path: string }>(route + forClub, plan)).path, { replace: true });
  }

  if (!first.value)
    return (
      <Page title={title}>
        <Pending of={first} />
      </Page>
    );
  return (
    <Page title={title}>
      <div class="column narrow-page">
        <PlanForm
          isLive={isLive}
          initial={first.value}
          submit={t("organiser.create")}
          onSubmit={create}
          last={
            club && <Switch label={t("organiser.save_rules")} value={saves} onChange={setSaves} />
          }
        >
          <Choice
            label={t("organiser.where")}
            value={isLive}
            options={[
              { value: false, label: t("organiser.online") },
              { value: true, label: t("organiser.live") },
            ]}
            onChange={setLive}
          />
          <p class="hint">{t(isLive ? "organiser.live.blurb" : "organiser.online.blurb")}</p>
        </PlanForm>
        {yours.length > 0 && (
          <details class="more">
            <summary>{t("organiser.yours")}</summary>
            <div class="column">
              {yours.map((link) => (
                <TournamentLine key={link.id} link={link} />
              ))}
            </div>
          </details>
        )}
      </div>
    </Page>
  );
}
