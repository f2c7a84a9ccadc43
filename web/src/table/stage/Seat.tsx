import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { Avatar, Icon, type IconName } from "../../art";
import { t, word } from "../../i18n";
import { formatScore, formatStack, TableStake } from "../model/amounts";
import type { Deed, Picture } from "../model/picture";
import type { Sitter } from "../model/scene";
import { categoryName, fitText } from "../model/words";
import { Clock, type Timing } from "./Clock";
import { DealtCard } from "./DealtCard";

const DEAL_MS = 600;

interface Props {
  chair: number;
  sitter: Sitter;
  avatar: number;
  hand: Picture | undefined;
  turn: Timing | undefined;
  isYou: boolean;
  /** Where the dealer stands, as a `translate` from here. */
  dealer: string;
  /** A control that lies over the cards. */
  children?: ComponentChildren;
}

/** The one thing most worth saying about a player. */
function tagOf(
  { player, contender }: Sitter,
  isYou: boolean,
  marksSight: boolean,
): TagProps | undefined {
  if (contender && marksSight) {
    return contender.hasLooked
      ? { text: t("table.seen"), tone: "seen", icon: "eye" }
      : { text: t("table.blind"), tone: "blind", icon: "blind" };
  }
  if (contender?.value && !isYou) {
    const text = word(categoryName(contender.value));
    return { text, tone: contender.won > 0 ? "strong" : "plain" };
  }
  if (contender?.deed) return deedTag(contender.deed);
  if (player?.sitting_out && !contender) return { text: t("table.sitting_out"), tone: "plain" };
  if (player?.connected === false) return { text: t("table.offline"), tone: "plain" };
  return undefined;
}

function deedTag(deed: Deed): TagProps {
  return { text: t(`table.deed.${deed}`), tone: deed === "call_blind" ? "call" : deed };
}

interface TagProps {
  text: string;
  tone: string;
  icon?: IconName;
  isRaised?: boolean;
}

function Tag({ text, tone, icon, isRaised }: TagProps) {
  return (
    <span
      class={isRaised ? "seat-tag raised" : "seat-tag"}
      data-tone={tone}
      style={fitText(text, 66, 10)}
    >
      {icon && <Icon name={icon} />}
      {text}
    </span>
  );
}

export function Seat({ chair, sitter, avatar, hand, turn, isYou, dealer, children }: Props) {
  const { contender } = sitter;
  const stake = useContext(TableStake);
  const name = word(sitter.name);
  const isIn = contender !== undefined && !contender.isOut;
  // Such cards are no loser's, so they are not dimmed while a later pot is awarded.
  const tookAnotherPot =
    contender?.won && !contender.cards.some((card) => hand?.winning.includes(card));
  const isFaceUp = contender?.cards.some((card) => card !== "??") ?? false;
  const marksSight = hand?.unit !== undefined && isIn && !hand.isOver;
  const tag = tagOf(sitter, isYou, marksSight);
  const handName = isYou && contender?.handName ? word(contender.handName) : "";
  const isAi = Boolean((sitter.player ?? contender)?.ai);
  const hasCards = isIn || isFaceUp;
  const classes = {
    seat: true,
    you: isYou,
    out: hand !== undefined && !isIn,
    cardless: !hasCards,
    acting: turn !== undefined,
    seen: marksSight && contender.hasLooked,
    winner: (contender?.won ?? 0) > 0,
  };

  return (
    <div
      class={Object.entries(classes)
        .flatMap(([state, isOn]) => (isOn ? [state] : []))
        .join(" ")}
      data-chair={chair}
    >
      <div class="sitter">
        <div class="face-ring">
          <Avatar seed={avatar} name={sitter.name} />
          {/* An AI player never runs out of time, so no seconds cover its face. */}
          {turn && <Clock turn={isAi ? { ...turn, ms: null } : turn} isYours={isYou} />}
        </div>
        <div class="plate">
          <span class="name-line">
            {isAi && <span class="ai-mark">{t("table.ai")}</span>}
            {(sitter.player ?? contender)?.bot && <span class="ai-mark">{t("table.bot")}</span>}
            <bdi class="name" title={name}>
              {name}
            </bdi>
          </span>
          {sitter.score === undefined ? (
            <span class="stack">{formatStack(sitter.chips, stake)}</span>
          ) : (
            <span class="stack" data-sign={Math.sign(sitter.score)}>
              {formatScore(sitter.score, stake)}
            </span>
          )}
        </div>
        {tag && <Tag {...tag} />}
        {marksSight && !turn && contender.deed && hand.lastActor === contender.seat && (
          <Tag {...deedTag(contender.deed)} isRaised />
        )}
        {contender && contender.seat === hand?.button && (
          <span class="dealer-button" role="img" aria-label={t("table.button")}>
            {t("table.button.mark")}
          </span>
        )}
      </div>
      {hand && contender && hasCards && (
        <div
          key={hand.number}
          class={isFaceUp ? "holding face-up" : "holding"}
          data-cards={contender.cards.length}
        >
          {contender.cards.map((card, index) => (
            <DealtCard
              key={index}
              card={card}
              winning={tookAnotherPot ? [] : hand.winning}
              from={isIn ? dealer : undefined}
              delay={
                (DEAL_MS * (index + contender.seat / hand.seats.length)) / contender.cards.length
              }
            />
          ))}
          {children}
        </div>
      )}
      {handName && (
        <p class="hand-name" style={fitText(handName, 152, 12.5)}>
          {handName}
        </p>
      )}
    </div>
  );
}
