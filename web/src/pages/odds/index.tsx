import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../art";
import { RANKING_RULES } from "../../games";
import { errorText, t } from "../../i18n";
import { ApiError } from "../../net/http";
import { navigate, path, query } from "../../router";
import { GameChoice } from "../../ui/forms/GameChoice";
import { HouseRules } from "../../ui/forms/HouseRules";
import { Page } from "../../ui/page/Page";
import { type Editing, Editor, type Field, nameOf } from "./Editor";
import { Entry } from "./Entry";
import { Details, Equity } from "./Results";
import { exampleOf, LAYOUTS, type Spot, searchFor, spotFrom } from "./spot";
import { useOdds } from "./useOdds";
import "./odds.css";

// Safari throws if the address changes many times a second, as it would with every key.
const ADDRESS_PAUSE_MS = 250;
// Servers and proxies refuse a long address, so a longer question goes in the fragment.
const LONGEST_QUERY = 4000;

function useSpot() {
  const [spot, setSpot] = useState(() =>
    spotFrom(
      location.hash.includes("=") ? new URLSearchParams(location.hash.slice(1)) : query.peek(),
    ),
  );
  useEffect(() => {
    const timer = setTimeout(() => {
      const whole = searchFor(spot);
      const isLong = String(whole).length > LONGEST_QUERY;
      const search = isLong ? new URLSearchParams() : whole;
      const lang = query.peek().get("lang");
      if (lang) search.set("lang", lang);
      navigate(`${path.peek()}?${search}${isLong ? `#${whole}` : ""}`, { replace: true });
    }, ADDRESS_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [spot]);
  return [spot, setSpot] as const;
}

function withText(spot: Spot, field: Field, text: string): Spot {
  if (typeof field !== "number") return { ...spot, [field]: text };
  return { ...spot, players: spot.players.map((old, seat) => (seat === field ? text : old)) };
}

/** The field that a refusal is shown at: the one that it names, or else the one last changed. */
function fieldAtFault(error: unknown, spot: Spot, changed: Field): Field | undefined {
  if (!(error instanceof ApiError && error.status === 400)) return undefined;
  const [name, seat] = String(error.params.field).split(".");
  const field =
    name === "players" ? Number(seat) : name === "board" || name === "dead" ? name : changed;
  const isShown =
    typeof field === "number"
      ? field < spot.players.length
      : field === "dead" || LAYOUTS[spot.game].board > 0;
  return isShown ? field : 0;
}

function Status({ answer, error, isWorking, retry }: ReturnType<typeof useOdds>) {
  return (
    <div class="odds-status">
      <p role="status">
        {isWorking
          ? t("odds.working")
          : answer && t(answer.exact ? "odds.exact" : "odds.sampled", { trials: answer.trials })}
      </p>
      {error !== undefined && <p role="alert">{errorText(error)}</p>}
      {error !== undefined && (
        <button type="button" class="btn" onClick={retry}>
          {t("odds.retry")}
        </button>
      )}
    </div>
  );
}

export default function OddsPage() {
  const [spot, setSpot] = useSpot();
  const [editing, setEditing] = useState<Editing | null>(null);
  const odds = useOdds(spot, editing !== null);
  const { game, players } = spot;
  const layout = LAYOUTS[game];
  const [hasRules] = useState(Object.keys(spot.rules).length > 0);
  const [changed, setChanged] = useState<Field>(0);
  const atFault = fieldAtFault(odds.error, spot, changed);
  const write = (field: Field) => (text: string) => {
    setChanged(field);
    setSpot((old) => withText(old, field, text));
  };
  const entry = (field: Field) => (
    <Entry
      spot={spot}
      field={field}
      error={field === atFault ? odds.error : undefined}
      range={typeof field === "number" ? odds.answer?.ranges[field] : null}
      onChange={write(field)}
      onEdit={setEditing}
    />
  );
  const shared: Field[] = layout.board > 0 ? ["board", "dead"] : ["dead"];

  return (
    <Page title={t("odds.title")} wide>
      <div class="odds" aria-busy={odds.isWorking}>
        <div>
          <GameChoice value={game} onChange={(name) => setSpot(exampleOf(name))} />
          <Status {...odds} error={atFault === undefined ? odds.error : undefined} />
          {[...players.keys()].map((seat) => (
            <section
              key={seat}
              class="panel odds-player"
              data-seat={seat}
              aria-label={nameOf(seat)}
            >
              {entry(seat)}
              <div class="odds-result">
                <span class="odds-badge">{seat + 1}</span>
                <Equity answer={odds.answer} seat={seat} />
                {players.length > 2 && (
                  <button
                    type="button"
                    class="btn quiet square"
                    aria-label={t("odds.remove_player", { number: seat + 1 })}
                    onClick={() =>
                      setSpot({ ...spot, players: players.filter((_, other) => other !== seat) })
                    }
                  >
                    <Icon name="close" />
                  </button>
                )}
              </div>
            </section>
          ))}
          <button
            type="button"
            class="btn"
            disabled={players.length >= layout.seats}
            onClick={() => setSpot({ ...spot, players: [...players, ""] })}
          >
            <Icon name="plus" />
            {t("odds.add_player")}
          </button>
        </div>
        <div>
          <div class="panel odds-shared">
            {shared.map((field) => (
              <div key={field}>
                <span class="label">{nameOf(field)}</span>
                {entry(field)}
              </div>
            ))}
            {RANKING_RULES[game].length > 0 && (
              <details class="more" open={hasRules}>
                <summary>{t("app.house_rules")}</summary>
                <HouseRules
                  game={game}
                  rules={spot.rules}
                  only={RANKING_RULES[game]}
                  onChange={(rules) => setSpot({ ...spot, rules })}
                />
              </details>
            )}
          </div>
          {odds.answer && <Details game={game} answer={odds.answer} />}
          {game === "zhajinhua" && <p class="hint">{t("odds.compare_note")}</p>}
          <p class="hint">{t(game === "zhajinhua" ? "odds.zhajinhua_hint" : "odds.poker_hint")}</p>
        </div>
      </div>
      {editing && (
        <Editor
          {...editing}
          spot={spot}
          onChange={write(editing.field)}
          onClose={() => setEditing(null)}
        />
      )}
    </Page>
  );
}
