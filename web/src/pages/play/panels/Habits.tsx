/** How the rivals at this table play, for someone who would rather not leave it to find out. */
import { useState } from "preact/hooks";
import { Avatar } from "../../../art";
import { t, word } from "../../../i18n";
import { loadTexts } from "../../../i18n/catalogue";
import type { Player } from "../../../net/wire";
import { Pending, useLoad } from "../../../ui/useLoad";

interface Props {
  players: readonly Player[];
  family: "poker" | "zhajinhua";
}

function rivalOf({ name, chair }: Player): string | undefined {
  if (typeof name === "string" || chair === null) return undefined;
  return name.key.match(/^rival\.(\w+)$/)?.[1];
}

export function Habits({ players, family }: Props) {
  const [isOpen, setOpen] = useState(false);
  const rivals = players.filter(rivalOf);
  if (rivals.length === 0) return null;
  return (
    <details class="more" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t("panel.habits")}</summary>
      {isOpen && <List players={rivals} family={family} />}
    </details>
  );
}

function List({ players, family }: Props) {
  const texts = useLoad("", () => loadTexts("you").then(() => true));
  if (!texts.value) return <Pending of={texts} />;
  return (
    <ul class="habits">
      {players.map((player) => (
        <li key={player.id}>
          <Avatar seed={0} name={player.name} />
          <p>
            <b>{word(player.name)}</b> {t(`you.${rivalOf(player)}.${family}`)}
          </p>
        </li>
      ))}
    </ul>
  );
}
