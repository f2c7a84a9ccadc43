import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../art";
import type { GameName } from "../../games";
import { t, word } from "../../i18n";
import { get } from "../../net/http";
import type { LessonPage } from "../../net/wire";
import { navigate, query } from "../../router";
import { createFeed, Table } from "../../table";
import { Button } from "../../ui/Button";
import { dropOffer } from "../../ui/page/newcomer";
import { Page, useTitle } from "../../ui/page/Page";
import { Pending, useLoad } from "../../ui/useLoad";

interface Props {
  game: GameName;
  name: string;
}

export function Lesson({ game, name }: Props) {
  const lesson = useLoad(name, (signal) =>
    get<LessonPage>(`/api/learn/lessons/${name}`, {}, signal),
  );
  if (lesson.value) return <Guide game={game} name={name} lesson={lesson.value} />;
  return (
    <Page title={t("learn.lessons")}>
      <Pending of={lesson} />
    </Page>
  );
}

/** A guided hand on the real table, which offers one action at each step. */
function Guide({ game, name, lesson }: Props & { lesson: LessonPage }) {
  const { hand, next } = lesson;
  const { table, steps, revealed } = hand;
  const [feed] = useState(createFeed);
  const [playing, setPlaying] = useState(0);
  // The text waits for the picture, so that it gives nothing away.
  const [shown, setShown] = useState<number>();
  const [isRevealed, setRevealed] = useState(false);
  const title = t(`learn.lesson.${name}`);
  useTitle(title);
  useEffect(dropOffer, []);
  // A newcomer's first hand leads to a seat: in the friend room that `first` names, if any.
  const room = query.value.get("first");
  const isFirst = room !== null;
  const invitation = room ? `/r/${encodeURIComponent(room)}` : undefined;
  useEffect(() => () => feed.reset(table), [feed, table]);
  useEffect(() => {
    const step = steps[playing];
    if (!step) return;
    if (playing === 0) feed.reset(table);
    void feed
      .push(step.turn ? [...step.events, step.turn] : step.events)
      .then(() => setShown(playing));
  }, [feed, table, steps, playing]);

  const step = shown === playing ? steps[playing] : undefined;
  const buttons = step && !step.turn && (
    <div class="learn-buttons">
      {isRevealed ? (
        <Button
          onClick={() => {
            setRevealed(false);
            setPlaying(0);
          }}
        >
          {t("learn.again")}
        </Button>
      ) : (
        <Button
          onClick={() => {
            setRevealed(true);
            void feed.push([revealed]);
          }}
        >
          {t("learn.reveal")}
        </Button>
      )}
      {isFirst ? (
        <Button primary onClick={() => navigate(invitation ?? `/play/${game}`, { replace: true })}>
          {t(invitation ? "first.to_room" : "lobby.play")}
        </Button>
      ) : (
        <a class="btn primary" href={next ? `/learn/${game}/${next}` : `/learn/${game}`}>
          {t(next ? "learn.next" : "learn.done")}
        </a>
      )}
    </div>
  );

  return (
    <main class="learn-lesson">
      <h1 class="visually-hidden">{title}</h1>
      <Table
        feed={feed}
        send={async (command) => {
          if (command.type === "act" && command.turn === playing + 1) setPlaying(playing + 1);
          return true;
        }}
        menu={
          <a
            class="btn quiet square"
            href={isFirst ? (invitation ?? "/") : `/learn/${game}`}
            aria-label={t(isFirst ? "first.leave" : "learn.back")}
          >
            <Icon name="back" />
          </a>
        }
        banner={
          <p class="learn-guide" role="status">
            {step ? word(step.text) : title}
          </p>
        }
        idle={<span />}
        actions={buttons || undefined}
      />
    </main>
  );
}
