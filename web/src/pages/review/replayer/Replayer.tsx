import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../../art";
import { t, word } from "../../../i18n";
import type { CoachDecision, HandGrades, HandLink, Replay } from "../../../net/wire";
import { query } from "../../../router";
import { stakeOf, Table, TableStake } from "../../../table";
import { Button } from "../../../ui/Button";
import { Verdict, whenText } from "../../../ui/coach";
import { Select } from "../../../ui/forms/fields";
import { Dialog } from "../../../ui/overlays/Dialog";
import { useTitle } from "../../../ui/page/Page";
import { Share } from "../../../ui/Share";
import { useLoad } from "../../../ui/useLoad";
import { save } from "../file";
import { inFileUnits } from "../numbers";
import { Practise } from "../Practise";
import { GradeStrip } from "./GradeStrip";
import { Transport } from "./Transport";
import { createTimeline } from "./timeline";

interface Props {
  replay: Replay;
  back: string;
  loadGrades: (signal: AbortSignal) => Promise<HandGrades>;
  /** The key of a hand that is the viewer's own, and so can be drilled. */
  own?: string;
  /** For an imported hand. */
  remove?: () => Promise<void>;
  /** For a hand that is stored here. */
  share?: () => Promise<HandLink>;
  /** Asks whether to end the link, and says whether it was ended. */
  revoke?: () => Promise<boolean>;
  /** For a hand from a file, which may be seen from any seat. */
  onSeat?: (seat: number) => void;
}

/** A finished hand on the real table. */
export function Replayer(props: Props) {
  const { replay, back, loadGrades, own, share, revoke, remove, onSeat } = props;
  const { snapshot, places, seat } = replay;
  const { rake } = inFileUnits({ rake: replay.rake }, places);
  const [timeline] = useState(() =>
    createTimeline(inFileUnits(snapshot, places), query.peek().get("move")),
  );
  const grades = useLoad("", async (signal) => (await loadGrades(signal)).decisions);
  const [opened, setOpened] = useState<CoachDecision>();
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
      {remove && (
        <Button class="quiet square" label={t("review.imports.delete.action")} onClick={remove}>
          <Icon name="bin" />
        </Button>
      )}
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
            <GradeStrip
              rake={rake}
              notes={replay.notes}
              timeline={timeline}
              grades={grades}
              names={names}
              places={places}
              viewpoint={viewpoint}
              onOpen={(decision) => {
                timeline.pause();
                setOpened(decision);
              }}
            />
          )
        }
        actions={<Transport timeline={timeline} decisions={grades.error ? [] : grades.value} />}
      />
      {opened && (
        <Dialog
          title={whenText(opened)}
          kind="sheet"
          onClose={() => setOpened(undefined)}
          footer={
            own && (
              <Practise
                hand={own}
                decision={opened}
                events={snapshot.hand.slice(0, timeline.steps[timeline.at.value]?.shown)}
              />
            )
          }
        >
          <TableStake.Provider value={stakeOf(inFileUnits(snapshot.setup.settings.game, places))}>
            <Verdict advice={opened} names={names} places={places} />
          </TableStake.Provider>
        </Dialog>
      )}
      {link && (
        <Dialog title={t("review.share")} onClose={() => setLink(undefined)}>
          <p>{t("review.share.hint")}</p>
          <Share url={link.url} qr={`/api/qr.svg?path=${link.path}`} codeLabel="" />
          {revoke && (
            <Button class="quiet" onClick={async () => (await revoke()) && setLink(undefined)}>
              {t("review.revoke.action")}
            </Button>
          )}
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
      <p class="hint">{t(pokerstars ? "review.export.formats" : "review.export.only_phh")}</p>
    </Dialog>
  );
}
