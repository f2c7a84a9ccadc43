import { useContext, useState } from "preact/hooks";
import { t } from "../../i18n";
import type { Action, Offer } from "../../net/wire";
import { formatAmount, TableStake } from "../model/amounts";
import { MoveButton } from "./MoveButton";
import { Moves } from "./Moves";
import { Sizing } from "./Sizing";
import { FOLD_TO_A_BET } from "./tapGuard";

interface Props {
  offer: Offer;
  hasCompare: boolean;
  isBlind: boolean;
  act: (action: Action) => void;
  /** The answer to this turn, while it is on its way to the table. */
  sent: Action | undefined;
  /** Whether the player is choosing whom to compare with, which is done on the seats. */
  isAiming: boolean;
  setAiming: (isAiming: boolean) => void;
}

/** What raising to `to` costs, or undefined if it is not on offer. */
function priceOf({ raise_range: range, sizes, paid = 0 }: Offer, to: number): number | undefined {
  if (!range) return sizes?.find((size) => size.to === to)?.price;
  return to >= range[0] && to <= range[1] ? to - paid : undefined;
}

/** The actions that the server offers, each with its price. */
export function Decision({ offer, hasCompare, isBlind, act, sent, isAiming, setAiming }: Props) {
  const { raise_range: range, compare_with: rivals = [] } = offer;
  const least = range?.[0] ?? offer.sizes?.[0]?.to;
  const stake = useContext(TableStake);
  const [chosen, setChosen] = useState<number>();
  // A look can put the chosen step out of reach.
  const isKept = chosen !== undefined && (range || priceOf(offer, chosen) !== undefined);
  const to = isKept ? chosen : (least ?? Number.NaN);
  const price = priceOf(offer, to);
  const raise = () => price !== undefined && act({ type: "raise", to });
  const compare = () =>
    rivals.length > 1 ? setAiming(true) : act({ type: "compare", seat: rivals[0] ?? 0 });

  const stateOf = (type: Action["type"]) => sent && (sent.type === type ? "sending" : "off");

  function raiseNote(): string | undefined {
    if (!range) return undefined;
    if (price === undefined)
      return to > range[1]
        ? t("table.at_most", { amount: formatAmount(range[1], stake) })
        : t("table.at_least", { amount: formatAmount(range[0], stake) });
    if (offer.sizes?.some((size) => size.label === "all_in" && size.to === to) && price === to)
      return t("table.deed.all_in");
    return price === to ? undefined : t("table.pay", { amount: formatAmount(price, stake) });
  }

  const button = (type: "fold" | "muck" | "show" | "check", shortcut: string, tone?: string) =>
    offer[type] && (
      <MoveButton
        label={t(`table.${type}`)}
        meaning={type === "fold" && !offer.check ? FOLD_TO_A_BET : type}
        shortcut={shortcut}
        tone={tone}
        state={stateOf(type)}
        onClick={() => act({ type })}
      />
    );
  const call = typeof offer.call === "number" && (
    <MoveButton
      label={t(isBlind ? "table.call_blind" : "table.call")}
      meaning={`call ${offer.call}`}
      shortcut="C"
      tone="primary"
      amount={offer.call}
      note={offer.all_in ? t("table.deed.all_in") : undefined}
      state={stateOf("call")}
      onClick={() => act({ type: "call" })}
    />
  );

  return (
    <>
      {isAiming && <p class="prompt">{t("table.choose_rival")}</p>}
      {!isAiming && !sent && (
        <Sizing
          offer={offer}
          amount={to}
          isLegal={price !== undefined}
          onChange={setChosen}
          onEnter={raise}
        />
      )}
      <Moves
        hasCompare={hasCompare}
        giveUp={button("fold", "F") || button("muck", "F")}
        stayIn={call || button("check", "C", "primary") || button("show", "S", "primary")}
        raise={
          least !== undefined && (
            <MoveButton
              label={t(range ? (offer.opens ? "table.bet" : "table.raise_to") : "table.raise")}
              meaning="raise"
              shortcut="R"
              tone="red"
              amount={range && price !== undefined ? to : price}
              note={raiseNote()}
              state={price === undefined ? "off" : stateOf("raise")}
              onClick={raise}
            />
          )
        }
        compare={
          rivals.length > 0 && (
            <MoveButton
              label={t(isAiming ? "table.cancel" : "table.compare")}
              shortcut={isAiming ? "Escape" : "V"}
              tone={isAiming ? "" : "jade"}
              amount={isAiming ? undefined : offer.compare_price}
              state={stateOf("compare")}
              onClick={isAiming ? () => setAiming(false) : compare}
            />
          )
        }
      />
    </>
  );
}
