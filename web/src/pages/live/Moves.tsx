import { t, word } from "../../i18n";
import { byTable, reasonForMoves, seatText } from "../../tournaments/seats";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/forms/fields";
import { toastError } from "../../ui/overlays/toast";
import { type Desk, namesOf } from "./desk";

/** Who must change tables. Only the people at a table know where its blinds are, so it asks. */
export function Moves({ event, board, send }: Desk) {
  if (board.moves.length === 0) return null;
  const reason = reasonForMoves(board);
  const asksForBlinds = event.is_host && reason === "balance" && board.status !== "registering";
  const involved = new Set(board.moves.flatMap(({ source, table }) => [source, table]));
  const label = board.clock.game.name === "holdem" ? "organiser.due" : "organiser.due.button";
  return (
    <section class="panel column moves-due">
      <h2>{t(`organiser.moves.${reason}`)}</h2>
      <ul class="people-list" aria-live="polite">
        {board.moves.map(({ player, table, chair }) => (
          <li key={player}>
            <bdi>{namesOf(board, [player])}</bdi>
            <b>→ {seatText(table, chair)}</b>
          </li>
        ))}
      </ul>
      {asksForBlinds &&
        byTable(board)
          .filter(([table]) => involved.has(table))
          .map(([table, people]) => (
            <Select
              key={table}
              label={t(label, { table })}
              value={board.due.find((id) => people.some((each) => each.id === id)) ?? ""}
              options={[
                { value: "", label: "—" },
                ...people.map(({ id, name }) => ({ value: id, label: word(name) })),
              ]}
              onChange={(entrant) =>
                entrant && send({ type: "next_big_blind", entrant }).catch(toastError)
              }
            />
          ))}
      {event.is_host && (
        <Button primary onClick={() => send({ type: "moved" })}>
          {t("organiser.moves.made")}
        </Button>
      )}
    </section>
  );
}
