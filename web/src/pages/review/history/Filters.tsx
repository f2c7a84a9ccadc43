/** The filters live in the address, so that Back and a reload keep them. */
import { GAMES } from "../../../games";
import { formatNumber, t } from "../../../i18n";
import { navigate, query } from "../../../router";
import { Select } from "../../../ui/forms/fields";

const FILTERS = {
  game: { values: GAMES, label: (game: string) => t(`app.game.${game}`) },
  kind: {
    values: ["public", "friends", "tournament", "practice"],
    label: (kind: string) => t(`review.kind.${kind}`),
  },
  days: {
    values: ["1", "7", "30", "365"],
    label: (days: string) => t("review.days", { count: Number(days) }),
  },
  result: { values: ["won", "lost"], label: (result: string) => t(`review.result.${result}`) },
  showdown: { values: ["true"], label: () => t("review.showdown.reached") },
  least_pot: {
    values: ["1000", "5000", "20000", "100000"],
    label: (pot: string) => t("review.at_least", { pot: formatNumber(Number(pot)) }),
  },
  shared: { values: ["true"], label: () => t("review.shared.yes") },
};

export function chosenFilters(): Record<string, string> {
  const names = ["table", ...Object.keys(FILTERS)];
  return Object.fromEntries([...query.value].filter(([name]) => names.includes(name)));
}

/** The list's address with some values changed, from its first page unless they say otherwise. */
export function listLink(changes: Record<string, string | number>): string {
  const values = Object.entries({ ...chosenFilters(), ...changes });
  const kept = values.filter(([, value]) => value !== "");
  return `/hands?${new URLSearchParams(kept.map(([name, value]) => [name, String(value)]))}`;
}

export function Filters() {
  const chosen = chosenFilters();
  // The profile leads to the shared hands, so that filter takes no room until it is in use.
  const hidden = [chosen.table && "kind", !chosen.shared && "shared"];
  const shown = Object.entries(FILTERS).filter(([name]) => !hidden.includes(name));
  return (
    <div class="review-filters">
      {shown.map(([name, { values, label }]) => (
        <Select
          key={name}
          label={t(`review.filter.${name}`)}
          value={chosen[name] ?? ""}
          options={[
            { value: "", label: t("review.all") },
            ...values.map((value) => ({ value, label: label(value) })),
          ]}
          onChange={(value) => navigate(listLink({ [name]: value }), { replace: true })}
        />
      ))}
    </div>
  );
}
