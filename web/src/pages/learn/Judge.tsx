import { useState } from "preact/hooks";
import { Card as Face } from "../../art";
import type { GameName } from "../../games";
import { t, word } from "../../i18n";
import { useGameForm } from "../../net/forms";
import { post } from "../../net/http";
import type { Card, Judgement } from "../../net/wire";
import { navigate } from "../../router";
import { Button } from "../../ui/Button";
import { CardPicker } from "../../ui/forms/CardPicker";
import { GameChoice } from "../../ui/forms/GameChoice";
import { Page } from "../../ui/page/Page";
import { Pending, useLoad } from "../../ui/useLoad";
import { Cards } from "./Cards";
import { currentRules, RankingRules } from "./rules";

/** Somewhere to put cards: a numbered hand, or the board. */
interface Place {
  number?: number;
  size: number;
  cards: Card[];
}

function emptyHand(game: GameName, number: number): Place {
  return { number, size: game === "zhajinhua" ? 3 : 2, cards: [] };
}

function emptyTable(game: GameName): Place[] {
  const hands = [emptyHand(game, 1), emptyHand(game, 2)];
  return game === "zhajinhua" ? hands : [...hands, { size: 5, cards: [] }];
}

const isFull = (place: Place) => place.cards.length === place.size;

/** "Which hand wins?" */
export function Judge({ game }: { game: GameName }) {
  const [places, setPlaces] = useState(emptyTable(game));
  const [filling, setFilling] = useState(0);
  const hands = places.filter(({ number }) => number);
  const board = places.find(({ number }) => !number);
  const mostHands = useGameForm(game)?.most_players ?? 0;

  function pick(card: Card): void {
    const holder = places.findIndex(({ cards }) => cards.includes(card));
    const open = places.flatMap((place, index) => (isFull(place) ? [] : [index]));
    const target = holder >= 0 ? holder : open.includes(filling) ? filling : open[0];
    const next = places.map((place, index) => {
      if (index !== target) return place;
      const others = place.cards.filter((other) => other !== card);
      return { ...place, cards: holder >= 0 ? others : [...others, card] };
    });
    const changed = target === undefined ? undefined : next[target];
    if (target === undefined || !changed) return;
    setPlaces(next);
    setFilling(isFull(changed) ? next.findIndex((place) => !isFull(place)) : target);
  }

  function addHand(): void {
    setPlaces([...hands, emptyHand(game, hands.length + 1), ...(board ? [board] : [])]);
    setFilling(hands.length);
  }

  function clear(): void {
    setPlaces(emptyTable(game));
    setFilling(0);
  }

  return (
    <Page title={t("learn.judge")}>
      <div class="learn">
        <GameChoice value={game} onChange={(next) => navigate(`/learn/${next}/which-wins`)} />
        <div class="learn-places">
          {places.map((place, index) => (
            <button
              key={place.number ?? 0}
              type="button"
              class="btn"
              aria-pressed={index === filling}
              onClick={() => setFilling(index)}
            >
              {place.number ? t("learn.judge.hand", { ...place }) : t("learn.judge.board")}
              <span class="learn-cards">
                {Array.from({ length: place.size }, (_, slot) => {
                  const card = place.cards[slot];
                  return card ? <Face key={card} card={card} /> : <i key={slot} />;
                })}
              </span>
            </button>
          ))}
        </div>
        <CardPicker
          game={game}
          rules={currentRules()}
          picked={places.flatMap(({ cards }) => cards)}
          onPick={pick}
        />
        <Verdict game={game} hands={hands.filter(isFull)} board={board?.cards} />
        <div class="learn-buttons">
          <Button disabled={hands.length >= mostHands} onClick={addHand}>
            {t("learn.judge.add")}
          </Button>
          <Button onClick={clear}>{t("learn.judge.clear")}</Button>
        </div>
        <RankingRules game={game} />
      </div>
    </Page>
  );
}

function Verdict({ game, hands, board }: { game: GameName; hands: Place[]; board?: Card[] }) {
  const isReady = hands.length >= 2 && (!board || board.length >= 3);
  const question = isReady && {
    game: { name: game, ...currentRules() },
    hands: hands.map(({ cards }) => cards.join("")),
    board: board?.join(""),
  };
  // The numbers come with the answer, which stays on show while the next is asked for.
  const answer = useLoad(
    JSON.stringify(question),
    async (signal) =>
      question && {
        ...(await post<Judgement>("/api/learn/judge", question, signal)),
        numbers: hands.map(({ number }) => number),
      },
  );
  const verdict = isReady && answer.value;
  const isTie = verdict && verdict.winners.length > 1;
  return (
    <>
      <div class={`panel learn-chart ${isReady ? "learn-verdict" : ""}`} role="status">
        {!isReady && <p>{t(board ? "learn.judge.prompt_board" : "learn.judge.prompt")}</p>}
        {isReady && !verdict && <Pending of={answer} />}
        {verdict && (
          <>
            <h2>
              {t(isTie ? "learn.judge.share" : "learn.judge.wins", {
                numbers: verdict.winners.map((index) => verdict.numbers[index]),
              })}
            </h2>
            {verdict.reasons.map((reason) => (
              <p key={reason.key}>{word(reason)}</p>
            ))}
            {isTie && game === "zhajinhua" && <p>{t("learn.judge.compare_tie")}</p>}
          </>
        )}
      </div>
      {verdict && (
        <div class="panel learn-chart">
          <ul>
            {verdict.hands.map(({ name, cards }, index) => (
              <li key={verdict.numbers[index]}>
                <p>
                  <strong>{t("learn.judge.hand", { number: verdict.numbers[index] })}</strong>{" "}
                  <span>{word(name)}</span>
                </p>
                <Cards cards={cards} />
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
