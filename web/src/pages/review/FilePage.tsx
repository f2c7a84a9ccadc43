import { useState } from "preact/hooks";
import { t, word } from "../../i18n";
import { post } from "../../net/http";
import type { Advice, FileHands, Replay } from "../../net/wire";
import { query } from "../../router";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { Pending, useLoad } from "../../ui/useLoad";
import { opened, openFile } from "./file";
import { HandLine } from "./HandLine";
import { Replayer } from "./Replayer";

const AT_A_TIME = 50;

export function FilePage() {
  const open = opened.value;
  if (open) return <OpenFile key={open.count} file={open.file} />;
  return (
    <Page title={t("review.open_file")}>
      <Picker />
    </Page>
  );
}

function Picker() {
  return (
    <label class="review-drop">
      <span class="btn primary">{t("review.file.choose")}</span>
      <span>{t("review.file.drop")}</span>
      <span class="hint">{t("review.file.formats")}</span>
      <input
        class="visually-hidden"
        type="file"
        onChange={(event) => openFile(event.currentTarget.files?.[0])}
      />
    </label>
  );
}

function OpenFile({ file }: { file: File }) {
  const list = useLoad("", (signal) => post<FileHands>("/api/replay", file, signal));
  const hands = list.value?.hands ?? [];
  const isAlone = hands.length === 1;
  const number = Number(query.value.get("hand") ?? isAlone);
  const chosen = hands[number - 1];
  if (chosen?.type === "hand") {
    return <OpenHand key={number} phh={chosen.phh} back={isAlone ? "/replay?hand=0" : "/replay"} />;
  }
  return (
    <Page title={t("review.open_file")}>
      <Picker />
      <h2 class="review-file">{file.name}</h2>
      {list.value ? <Contents hands={hands} /> : <Pending of={list} />}
    </Page>
  );
}

function Contents({ hands }: FileHands) {
  const [shown, setShown] = useState(AT_A_TIME);
  const faults = hands.flatMap((entry) => (entry.type === "fault" ? [entry.text] : []));
  const good = hands.flatMap((entry, n) => (entry.type === "hand" ? [{ ...entry, n: n + 1 }] : []));
  return (
    <>
      <p role="status">{t("review.file.read", { count: good.length, refused: faults.length })}</p>
      {faults.length > 0 && (
        <ul class="panel review-faults">
          {faults.slice(0, shown).map((text, n) => (
            <li key={n}>{word(text)}</li>
          ))}
        </ul>
      )}
      <ol class="review-list">
        {good.slice(0, shown).map(({ hand, n }) => (
          <HandLine key={n} href={`/replay?hand=${n}`} note={t("review.nth", { n })} hand={hand} />
        ))}
      </ol>
      {shown < Math.max(good.length, faults.length) && (
        <Button onClick={() => setShown(shown * 2)}>{t("review.more")}</Button>
      )}
    </>
  );
}

function OpenHand({ phh, back }: { phh: string; back: string }) {
  const [seat, setSeat] = useState<number>();
  const ask = <T,>(part: string, from: number | null | undefined, signal: AbortSignal) =>
    post<T>(`/api/replay/${part}${from == null ? "" : `?seat=${from}`}`, new Blob([phh]), signal);
  const replay = useLoad(String(seat), (signal) => ask<Replay>("hand", seat, signal));
  const { value } = replay;
  if (!value) {
    return (
      <Page title={t("review.replayer")}>
        <Pending of={replay} />
      </Page>
    );
  }
  return (
    <Replayer
      key={value.seat}
      replay={value}
      back={back}
      loadAdvice={(signal) => ask<Advice[]>("advice", value.seat, signal)}
      onSeat={setSeat}
    />
  );
}
