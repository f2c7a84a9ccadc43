import { t } from "../../../i18n";
import { get } from "../../../net/http";
import type { PastEvents } from "../../../net/wire";
import { Button } from "../../../ui/Button";
import { Poster } from "../../../ui/poster";
import { Pending, useLoad } from "../../../ui/useLoad";
import { posterOfEvent, verdict } from "../results";
import type { PanelProps } from "../surroundings";

/** The match or tournament that has just ended. */
export function Result({ visit }: PanelProps) {
  const address = `/api/tables/${visit.link.table}/results`;
  const past = useLoad(address, (signal) => get<PastEvents>(address, {}, signal));
  const event = past.value?.events[0];
  if (!event) return <Pending of={past} />;
  return (
    <>
      {event.hands !== null && <p class="big-winner">{verdict(event.places)}</p>}
      <Poster content={posterOfEvent(event)}>
        {visit.isHost.value && (
          <Button primary onClick={() => visit.send({ type: "start" })}>
            {t("panel.again")}
          </Button>
        )}
      </Poster>
    </>
  );
}
