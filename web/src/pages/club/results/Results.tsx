/** Past results, each with its places and every correction that was made to it. */
import { useState } from "preact/hooks";
import { Icon } from "../../../art";
import { formatDay, formatSigned, t } from "../../../i18n";
import { get } from "../../../net/http";
import type { ClubPlace, ClubResult, ClubResults, ResultCorrection } from "../../../net/wire";
import { query } from "../../../router";
import { Button } from "../../../ui/Button";
import { PosterButton } from "../../../ui/poster";
import { Pending, useLoad } from "../../../ui/useLoad";
import { type Club, signOf } from "../club";
import { ResultForm } from "./ResultForm";

/** An evening stays open for hours after its last hand, by when nobody would call it under way. */
const RECENT_SECONDS = 1800;

interface Listing {
  club: Club;
  member: string | null;
  onCorrect: (result: ClubResult) => void;
}

export function Results({ club }: { club: Club }) {
  const [editing, setEditing] = useState<ClubResult | "new">();
  const member = query.value.get("member");
  return (
    <>
      {member && <h2>{t("club.results.of", { name: club.nameOf(member) })}</h2>}
      <ResultList key={member} club={club} member={member} onCorrect={setEditing} skip={0} />
      {club.isHost && (
        <Button onClick={() => setEditing("new")}>
          <Icon name="plus" />
          {t("club.result.new")}
        </Button>
      )}
      {editing && (
        <ResultForm
          club={club}
          result={editing === "new" ? undefined : editing}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}

function ResultList({ skip, ...listing }: Listing & { skip: number }) {
  const { club, member } = listing;
  const [showsMore, setShowsMore] = useState(false);
  const page = useLoad(String(club.edition), (signal) =>
    get<ClubResults>(`${club.api}/results`, { member, skip }, signal),
  );
  if (!page.value) return <Pending of={page} />;
  const { results, skip: next } = page.value;
  return (
    <>
      {skip + results.length === 0 && <p class="panel">{t("club.standings.none")}</p>}
      {results.map((result) => (
        <Result key={result.id} result={result} {...listing} />
      ))}
      {next !== null &&
        (showsMore ? (
          <ResultList skip={next} {...listing} />
        ) : (
          <Button onClick={() => setShowsMore(true)}>{t("club.results.older")}</Button>
        ))}
    </>
  );
}

function Result({ club, member, result, onCorrect }: Listing & { result: ClubResult }) {
  const { places, corrections } = result;
  const format = t(`club.format.${result.format}`);
  const facts = [formatDay(result.ended_at), result.name && format, t(`app.game.${result.game}`)];
  const subtitle = facts.filter(Boolean).join(" · ");
  const marks = [
    result.is_open && Date.now() / 1000 - result.ended_at < RECENT_SECONDS && "open",
    !result.counts && "uncounted",
    result.had_ai && "with_ai",
    corrections.some(({ reason }) => reason === "entered") && "entered",
    corrections.some(({ reason }) => reason !== "entered") && "corrected",
  ].filter(Boolean);
  const named = places.filter((line) => (member ? line.member === member : line.place === 1));
  const hasNets = places.some(({ net }) => net);
  const rows = places.map((line) => ({
    place: line.place,
    name: club.nameOf(line.member),
    figure: hasNets ? line.net : undefined,
  }));
  return (
    <details class="more club-result">
      <summary>
        <b>{result.name ?? format}</b>
        {marks.map((mark) => (
          <small key={mark}>{t(`club.mark.${mark}`)}</small>
        ))}
        <span class="hint">{subtitle}</span>
        <span>{placesText(club, named, false)}</span>
      </summary>
      <div class="form">
        <table class="club-table">
          <thead>
            <tr>
              <th>{t("club.column.rank")}</th>
              <th class="name">{t("club.column.name")}</th>
              {hasNets && <th>{t("club.column.net")}</th>}
            </tr>
          </thead>
          <tbody>
            {places.map(({ member, place, net = 0 }) => (
              <tr key={member} class={member === club.you ? "own" : undefined}>
                <td>{place}</td>
                <td class="name">
                  <bdi>{club.nameOf(member)}</bdi>
                </td>
                {hasNets && <td class={signOf(net)}>{formatSigned(net)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
        {corrections.map((correction) => (
          <Correction key={correction.made_at} club={club} result={result} made={correction} />
        ))}
        <div class="form-row">
          <PosterButton
            label={t("club.picture")}
            content={{
              title: result.name ?? club.name,
              subtitle,
              honour: t("club.champion"),
              rows,
            }}
          />
          {club.isHost && <Button onClick={() => onCorrect(result)}>{t("club.correct")}</Button>}
        </div>
      </div>
    </details>
  );
}

function placesText(club: Club, places: ClubPlace[], withNets: boolean): string {
  const text = ({ member, place, net }: ClubPlace) =>
    t("club.placed", { place, name: club.nameOf(member) }) +
    (withNets && net ? ` (${formatSigned(net)})` : "");
  return places.map(text).join(t("list.separator"));
}

function Correction(props: { club: Club; result: ClubResult; made: ResultCorrection }) {
  const { club, result } = props;
  const { member, made_at, reason, note, before } = props.made;
  const season = club.seasons.find(({ id }) => id === before?.season)?.name;
  return (
    <p class="hint club-correction">
      <b>{t(`club.reason.${reason}`, { name: club.nameOf(member), day: formatDay(made_at) })}</b>
      {note && <q>{note}</q>}
      {before && <span>{t("club.before", { places: placesText(club, before.places, true) })}</span>}
      {before && before.counts !== result.counts && (
        <span>{t(before.counts ? "club.before.counted" : "club.before.uncounted")}</span>
      )}
      {season && before?.season !== result.season && (
        <span>{t("club.before.season", { name: season })}</span>
      )}
    </p>
  );
}
