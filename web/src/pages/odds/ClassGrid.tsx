import { t } from "../../i18n";
import { handIn, type Spot } from "./spot";

interface Props {
  rules: Spot["rules"];
  text: string;
  onChange: (text: string) => void;
}

/** Zhajinhua's ranges: each class alone, or with everything above it. */
export function ClassGrid({ rules, text, onChange }: Props) {
  const middle = rules.straight_beats_flush ? ["straight", "flush"] : ["flush", "straight"];
  const classes = ["trips", "straight_flush", ...middle, "pair", "high_card"];
  const terms = handIn(text, "zhajinhua").length > 0 ? [] : text.split(",").map((s) => s.trim());

  function toggle(term: string, label: string, short = label) {
    const isOn = terms.includes(term);
    const others = terms.filter((other) => other && other !== term && other !== "random");
    return (
      <button
        type="button"
        class={isOn ? "btn primary" : "btn"}
        aria-label={label}
        aria-pressed={isOn}
        onClick={() => onChange((isOn ? others : [...others, term]).join(","))}
      >
        {short}
      </button>
    );
  }

  return (
    <div class="odds-class-grid">
      {classes.map((category, place) => {
        const [term, name] = [category.replace("_", "-"), t(`category.zhajinhua.${category}`)];
        const hasBetter = place > 0 && place < classes.length - 1;
        return (
          <div key={category}>
            {toggle(term, name)}
            {hasBetter && toggle(`${term}+`, t("odds.or_better", { name }), t("odds.and_up"))}
          </div>
        );
      })}
    </div>
  );
}
