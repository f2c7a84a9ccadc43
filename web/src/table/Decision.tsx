import { useState } from "preact/hooks";
import { t } from "../i18n";
import type { Action, Offer } from "../net/wire";
import { Move } from "./Move";
import { readAmount, Sizing } from "./Sizing";

interface Props {
  offer: Offer;
  act: (action: Action) => void;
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
export function Decision({ offer, act, isAiming, setAiming }: Props) {
  const { raise_range: range, compare_with: rivals = [] } = offer;
  const least = range?.[0] ?? offer.sizes?.[0]?.to;
  const [typed, setTyped] = useState<string>();
  // A look can put the chosen step out of reach.
  const isKept = typed !== undefined && (range || priceOf(offer, Number(typed)) !== undefined);
  const text = isKept ? typed : String(least);
  const to = readAmount(text);
  const price = priceOf(offer, to);
  const raise = () => price !== undefined && act({ type: "raise", to });
  const compare = () =>
    rivals.length > 1 ? setAiming(true) : act({ type: "compare", seat: rivals[0] ?? 0 });

  function raiseNote(): string | undefined {
    if (!range) return undefined;
    if (price === undefined)
      return to > range[1]
        ? t("table.at_most", { amount: range[1] })
        : t("table.at_least", { amount: range[0] });
    if (offer.sizes?.some((size) => size.label === "all_in" && size.to === to) && price === to)
      return t("table.deed.all_in");
    return price === to ? undefined : t("table.pay", { amount: price });
  }

  return (
    <>
      {isAiming ? (
        <p class="prompt">{t("table.choose_rival")}</p>
      ) : (
        <Sizing
          offer={offer}
          text={text}
          isLegal={price !== undefined}
          onChange={setTyped}
          onEnter={raise}
        />
      )}
      <div class="moves">
        {offer.fold && (
          <Move label={t("table.fold")} shortcut="F" onClick={() => act({ type: "fold" })} />
        )}
        {offer.muck && (
          <Move label={t("table.muck")} shortcut="F" onClick={() => act({ type: "muck" })} />
        )}
        {offer.show && (
          <Move
            label={t("table.show")}
            shortcut="S"
            tone="primary"
            onClick={() => act({ type: "show" })}
          />
        )}
        {offer.check && (
          <Move
            label={t("table.check")}
            shortcut="C"
            tone="primary"
            onClick={() => act({ type: "check" })}
          />
        )}
        {typeof offer.call === "number" && (
          <Move
            label={t("table.call")}
            shortcut="C"
            tone="primary"
            amount={offer.call}
            note={offer.all_in ? t("table.deed.all_in") : undefined}
            onClick={() => act({ type: "call" })}
          />
        )}
        {least !== undefined && (
          <Move
            label={t(range ? (offer.opens ? "table.bet" : "table.raise_to") : "table.raise")}
            shortcut="R"
            tone="red"
            amount={range && price !== undefined ? to : price}
            note={raiseNote()}
            disabled={price === undefined}
            onClick={raise}
          />
        )}
        {rivals.length > 0 && (
          <Move
            label={t(isAiming ? "table.cancel" : "table.compare")}
            shortcut={isAiming ? "Escape" : "V"}
            tone={isAiming ? "" : "jade"}
            amount={isAiming ? undefined : offer.compare_price}
            onClick={isAiming ? () => setAiming(false) : compare}
          />
        )}
      </div>
    </>
  );
}
