import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../art";
import { t, word } from "../../i18n";
import type { Advice, HandLink, Replay } from "../../net/wire";
import { Table } from "../../table";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Select } from "../../ui/fields";
import { useTitle } from "../../ui/Page";
import { Share } from "../../ui/Share";
import { useLoad } from "../../ui/useLoad";
import { AdviceStrip } from "./AdviceStrip";
import { save } from "./file";
import { inFileUnits } from "./numbers";
import { Transport } from "./Transport";
import { createTimeline } from "./timeline";

interface Props {
  replay: Replay;
  back: string;
  loadAdvice: (signal: AbortSignal) => Promise<Advice[]>;
  /** For a hand that is stored here. */
  share?: () => Promise<HandLink>;
  /** For a hand from a file, which may be seen from any seat. */
  onSeat?: (seat: number) => void;
}

/** A finished hand on the real table. */
export function Replayer({ replay, back, loadAdvice, share, onSeat }: Props) {
  const { snapshot, places, seat } = replay;
  const { rake } = inFileUnits({ rake: replay.rake }, places);
  const [timeline] = useState(() => createTimeline(inFileUnits(snapshot, places)));
  const advice = useLoad("", async (signal) => inFileUnits(await loadAdvice(signal), places));
  const [link, setLink] = useState<HandLink>();
  const [isExporting, setExporting] = useState(false);
  useTitle(t("review.replayer"));
  useEffect(() => timeline.pause, [timeline]);

  const [start] = snapshot.hand;
  const names = start?.type === "new_hand" ? start.seats.map(({ name }) => word(name)) : [];
  const menu = (
    <>
      <a class="btn quiet square" href={back} aria-label={t("review.back")}>
        <Icon name="back" />
      </a>
      {share && (
        <Button class="quiet square" label={t("app.share")} onClick={() => share().then(setLink)}>
          <Icon name="share" />
        </Button>
      )}
      <Button class="quiet square" label={t("review.export")} onClick={() => setExporting(true)}>
        <Icon name="download" />
      </Button>
    </>
  );
  const viewpoint = onSeat && (
    <Select
      label={t("review.seen_from")}
      value={seat ?? 0}
      options={names.map((label, value) => ({ value, label }))}
      onChange={onSeat}
    />
  );

  return (
    <main class="replayer">
      <h1 class="visually-hidden">{t("review.replayer")}</h1>
      <Table
        feed={timeline.feed}
        menu={menu}
        banner={
          seat !== null && (
            <AdviceStrip
              rake={rake}
              timeline={timeline}
              advice={advice}
              names={names}
              viewpoint={viewpoint}
            />
          )
        }
        actions={<Transport timeline={timeline} decisions={advice.error ? [] : advice.value} />}
      />
      {link && (
        <Dialog title={t("review.share")} onClose={() => setLink(undefined)}>
          <p>{t("review.share.hint")}</p>
          <Share url={link.url} qr={`/api/qr.svg?path=${link.path}`} codeLabel="" />
        </Dialog>
      )}
      {isExporting && <ExportOne replay={replay} onClose={() => setExporting(false)} />}
    </main>
  );
}

function ExportOne({ replay, onClose }: { replay: Replay; onClose: () => void }) {
  const { phh, pokerstars } = replay;
  return (
    <Dialog title={t("review.export")} onClose={onClose}>
      <p>{t("review.export.one")}</p>
      <div class="review-formats">
        <Button primary onClick={() => save("mudan-hand.phh", phh)}>
          {t("review.export.phh")}
        </Button>
        {pokerstars && (
          <Button onClick={() => save("mudan-hand.txt", pokerstars)}>
            {t("review.export.pokerstars")}
          </Button>
        )}
      </div>
      <p class="hint">{t("review.export.formats")}</p>
    </Dialog>
  );
}
