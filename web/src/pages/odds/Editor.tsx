import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { CardPicker } from "../../ui/forms/CardPicker";
import { Dialog } from "../../ui/overlays/Dialog";
import { ClassGrid } from "./ClassGrid";
import { RangeGrid } from "./RangeGrid";
import { cardsIn, handIn, LAYOUTS, type Spot } from "./spot";

/** A player's seat, or cards that are nobody's. */
export type Field = number | "board" | "dead";

export interface Editing {
  field: Field;
  by: "cards" | "range";
}

export function nameOf(field: Field): string {
  return typeof field === "number" ? t("odds.player", { number: field + 1 }) : t(`odds.${field}`);
}

export function textOf(spot: Spot, field: Field): string {
  return typeof field === "number" ? (spot.players[field] ?? "") : spot[field];
}

export function cardsOf(spot: Spot, field: Field): string[] {
  const text = textOf(spot, field);
  return typeof field === "number" ? handIn(text, spot.game) : cardsIn(text);
}

interface Props extends Editing {
  spot: Spot;
  onChange: (text: string) => void;
  onClose: () => void;
}

/** A dialog that fills in one field by tapping. */
export function Editor({ spot, field, by, onChange, onClose }: Props) {
  const [clearings, setClearings] = useState(0);
  const { hole, board } = LAYOUTS[spot.game];
  const most = field === "dead" ? Number.POSITIVE_INFINITY : field === "board" ? board : hole;
  const picked = cardsOf(spot, field);
  const fields: Field[] = [...spot.players.keys(), "board", "dead"];

  function pick(card: string): void {
    const others = picked.filter((other) => other !== card);
    // With no room left, a hand starts afresh and a board gets another river.
    const kept = picked.length < most ? picked : field === "board" ? picked.slice(0, -1) : [];
    const next = picked.includes(card) ? others : [...kept, card];
    onChange(next.join(""));
    if (next.length === most) onClose();
  }

  function clear(): void {
    onChange("");
    setClearings(clearings + 1);
  }

  const footer = (
    <div class="odds-actions">
      <button type="button" class="btn" onClick={clear}>
        {t("odds.clear")}
      </button>
      <button type="button" class="btn primary" onClick={onClose}>
        {t("odds.done")}
      </button>
    </div>
  );
  const title = t(by === "cards" ? "odds.pick_for" : "odds.range_for", { name: nameOf(field) });
  const text = textOf(spot, field);
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      {by === "cards" ? (
        <CardPicker
          game={spot.game}
          rules={spot.rules}
          picked={picked}
          taken={fields.flatMap((other) => cardsOf(spot, other))}
          onPick={pick}
        />
      ) : spot.game === "zhajinhua" ? (
        <ClassGrid rules={spot.rules} text={text} onChange={onChange} />
      ) : (
        <RangeGrid key={clearings} game={spot.game} text={text} onChange={onChange} />
      )}
    </Dialog>
  );
}
