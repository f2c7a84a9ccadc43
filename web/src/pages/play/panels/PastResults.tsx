import { useState } from "preact/hooks";
import { formatSigned, t, word } from "../../../i18n";
import { get } from "../../../net/http";
import type { PastEvent, PastEvents } from "../../../net/wire";
import { Button } from "../../../ui/Button";
import { PosterButton } from "../../../ui/poster";
import { useLoad } from "../../../ui/useLoad";
import { posterOfEvent } from "../results";

interface Props {
  table: string;
  you: string | undefined;
  /** Changes when a match or tournament may have ended. */
  version: string;
}

/** Folded away, and not there at all until a match or tournament has ended. */
export function PastResults({ table, you, version }: Props) {
  const address = `/api/tables/${table}/results`;
  const newest = useLoad(version, (signal) => get<PastEvents>(address, {}, signal)).value;
  if (!newest?.events.length) return null;
  return (
    <details class="more past-results">
      <summary>{t("match.past")}</summary>
      <div>
        <Events key={newest.before} page={newest} address={address} you={you} />
      </div>
    </details>
  );
}

function Events(props: { page: PastEvents; address: string; you: string | undefined }) {
  const { page, address, you } = props;
  const [older, setOlder] = useState<PastEvents>();
  return (
    <>
      {page.events.map((event) => (
        <Places key={event.event} event={event} you={you} />
      ))}
      {older && <Events {...props} page={older} />}
      {!older && page.before !== null && (
        <Button onClick={() => get<PastEvents>(address, { before: page.before }).then(setOlder)}>
          {t("review.older")}
        </Button>
      )}
    </>
  );
}

function Places({ event, you }: { event: PastEvent; you: string | undefined }) {
  const poster = posterOfEvent(event);
  return (
    <section>
      <p class="hint">
        {poster.title} · {poster.subtitle}
      </p>
      <ol>
        {event.places.map(({ player, name, ai, place, score }) => (
          <li key={player} class={player === you ? "own" : undefined}>
            <b class="badge">{t("panel.place", { place })}</b> <bdi>{word(name)}</bdi>{" "}
            {ai && <small class="badge">{t("panel.ai")}</small>}
            {score !== null && (
              <span class="amount" data-sign={Math.sign(score)}>
                {formatSigned(score)}
              </span>
            )}
          </li>
        ))}
      </ol>
      <PosterButton content={poster} />
    </section>
  );
}
