import { useEffect, useRef, useState } from "preact/hooks";
import { t, word } from "../../i18n";
import { useHoldUpgrades } from "../../install/upgrades";
import { post } from "../../net/http";
import type { FileHands, HandGrades, Replay } from "../../net/wire";
import { query } from "../../router";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/forms/fields";
import { Page } from "../../ui/page/Page";
import { Pending, useLoad } from "../../ui/useLoad";
import { opened, openFiles, packed } from "./file";
import { HandLine } from "./HandLine";
import { Keep } from "./imports/Keep";
import { useCents } from "./numbers";
import { Replayer } from "./replayer/Replayer";

const AT_A_TIME = 50;
const MOST_FAULTS_UNFOLDED = 3;

export function FilePage() {
  const open = opened.value;
  useCents(true);
  useHoldUpgrades(open !== undefined);
  if (open) return <OpenFile key={open.count} files={open.files} />;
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
        multiple
        onChange={(event) => openFiles(event.currentTarget.files)}
      />
    </label>
  );
}

function OpenFile({ files }: Pick<NonNullable<typeof opened.value>, "files">) {
  const [hero, setHero] = useState("");
  const [shown, setShown] = useState(AT_A_TIME);
  const [name, setName] = useState("");
  const lastOpened = useRef(0);
  const list = useLoad(hero, async (signal) => {
    const all = await files;
    setName(
      all.length === 1 ? (all[0]?.[0] ?? "") : t("review.file.several", { count: all.length }),
    );
    const search = hero && `?${new URLSearchParams({ hero })}`;
    return post<FileHands>(`/api/replay${search}`, await packed(all), signal);
  });
  const { hands = [], players = [] } = list.value ?? {};
  const isAlone = hands.length === 1;
  const number = Number(query.value.get("hand") ?? isAlone);
  const chosen = hands[number - 1];
  if (chosen?.type === "hand") {
    lastOpened.current = number;
    return <OpenHand key={number} phh={chosen.phh} back={isAlone ? "/replay?hand=0" : "/replay"} />;
  }
  return (
    <Page title={t("review.open_file")}>
      <Picker />
      <h2 class="review-file">{name}</h2>
      {players.length > 0 && (
        <Select
          label={t("review.file.hero")}
          value={hero}
          options={["", ...players].map((value) => ({
            value,
            label: value || t("review.file.nobody"),
          }))}
          onChange={setHero}
        />
      )}
      {hands.some(({ type }) => type === "hand") && (
        <Keep key={hero} name={name} hero={hero} content={async () => packed(await files)} />
      )}
      {list.value ? (
        <Contents
          hands={hands}
          shown={shown}
          place={lastOpened.current}
          onMore={() => setShown(shown * 2)}
        />
      ) : (
        <Pending of={list} />
      )}
    </Page>
  );
}

interface ContentsProps extends Pick<FileHands, "hands"> {
  shown: number;
  /** The hand that the user has just come back from, if any. */
  place: number;
  onMore: () => void;
}

function Contents({ hands, shown, place, onMore }: ContentsProps) {
  const list = useRef<HTMLOListElement>(null);
  const faults = hands.filter((entry) => entry.type === "fault");
  const good = hands.flatMap((entry, n) => (entry.type === "hand" ? [{ ...entry, n: n + 1 }] : []));
  useEffect(() => {
    const line = list.current?.querySelector<HTMLElement>(`a[href$="=${place}"]`);
    line?.scrollIntoView({ block: "center" });
    line?.focus({ preventScroll: true });
  }, [place]);
  return (
    <>
      <p role="status">{t("review.file.read", { count: good.length, refused: faults.length })}</p>
      {faults.length > 0 && (
        <details class="review-refused" open={faults.length <= MOST_FAULTS_UNFOLDED}>
          <summary>{t("review.file.why")}</summary>
          <ul class="panel review-faults">
            {faults.slice(0, shown).map(({ file, text }, n) => (
              <li key={n}>
                {file && `${file}: `}
                {word(text)}
              </li>
            ))}
          </ul>
        </details>
      )}
      <ol class="review-list" ref={list}>
        {good.slice(0, shown).map(({ hand, n }) => (
          <HandLine key={n} href={`/replay?hand=${n}`} note={t("review.nth", { n })} hand={hand} />
        ))}
      </ol>
      {shown < Math.max(good.length, faults.length) && (
        <Button onClick={onMore}>{t("review.more")}</Button>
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
      loadGrades={(signal) => ask<HandGrades>("review", value.seat, signal)}
      onSeat={setSeat}
    />
  );
}
