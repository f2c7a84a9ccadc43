/** Sets up a spot for the solver. The draft is kept in the browser, as ranges are long to type. */
import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { SolverSpot } from "../../../net/wire";
import { stored } from "../../../storage";
import { Button } from "../../../ui/Button";
import { CardPicker } from "../../../ui/forms/CardPicker";
import { Choice } from "../../../ui/forms/Choice";
import { Form } from "../../../ui/forms/Form";
import { NumberField, Switch, TextField } from "../../../ui/forms/fields";
import { Dialog } from "../../../ui/overlays/Dialog";
import { RangeGrid } from "../../odds/RangeGrid";
import "../../odds/odds.css";

type Spot = Required<SolverSpot>;

const CHIPS = { pot: 20, stack: 80, stake: 1, bets: "50%,100%", raises: "100%" };
const EXAMPLES: Record<Spot["game"], Spot> = {
  holdem: {
    game: "holdem",
    ranges: [
      "22-JJ,A2s-AQs,K9s+,QTs+,JTs,T9s,98s,87s,ATo-AQo,KJo+",
      "55+,A8s+,A5s,KTs+,QTs+,JTs,AJo+,KQo",
    ],
    board: "Kd8h5c2s",
    trips_beat_straight: false,
    ...CHIPS,
  },
  "short-deck": {
    game: "short-deck",
    ranges: ["88-JJ,A9s+,KTs+,QTs+,JTs,T9s,JTo,QJo", "TT+,ATs+,KQs,JTs,AQo+"],
    board: "Kd9h7c6s",
    trips_beat_straight: false,
    ...CHIPS,
  },
};

export const draft = stored<Spot>("solver.spot", EXAMPLES.holdem);

/** A spot of the other game gives way to an example, since its cards may not be in this deck. */
export function chooseGame(game: Spot["game"]): void {
  if (draft.value.game !== game) draft.value = EXAMPLES[game];
}

export function SpotForm({ onSubmit }: { onSubmit: () => unknown }) {
  const spot = draft.value;
  const [open, setOpen] = useState<0 | 1 | "board">();
  const change = (fields: Partial<Spot>) => {
    draft.value = { ...draft.value, ...fields };
  };
  const setRange = (player: 0 | 1, text: string) =>
    change({ ranges: player ? [spot.ranges[0], text] : [text, spot.ranges[1]] });
  const board: string[] = (spot.board.replaceAll("10", "T").match(/[2-9TJQKA][shdc]/gi) ?? []).map(
    (card) => card.charAt(0).toUpperCase() + card.charAt(1).toLowerCase(),
  );
  const field = <Name extends keyof Spot>(name: Name) => ({
    name,
    label: t(`solver.${name}`),
    value: spot[name],
    onChange: (value: Spot[Name]) => change({ [name]: value }),
  });
  const close = () => setOpen(undefined);

  return (
    <>
      <Form submit={t("solver.solve")} onSubmit={onSubmit}>
        <Choice
          label={t("app.game")}
          hideLabel
          value={spot.game}
          options={Object.values(EXAMPLES).map(({ game }) => ({
            value: game,
            label: t(`app.game.${game}`),
          }))}
          onChange={chooseGame}
        />
        {([0, 1] as const).map((player) => (
          <div key={player} class="solver-field">
            <TextField
              label={t(`solver.range.${player}`)}
              value={spot.ranges[player]}
              placeholder={t("solver.any_hand")}
              autocapitalize="off"
              onChange={(text) => setRange(player, text)}
            />
            <Button onClick={() => setOpen(player)}>{t("solver.paint")}</Button>
          </div>
        ))}
        <div class="solver-field">
          <TextField {...field("board")} autocapitalize="off" maxLength={100} required />
          <Button onClick={() => setOpen("board")}>{t("solver.pick")}</Button>
        </div>
        <div class="form-row">
          <NumberField {...field("pot")} />
          <NumberField {...field("stack")} />
        </div>
        <details class="more">
          <summary>{t("solver.sizes")}</summary>
          <div class="form">
            <TextField {...field("bets")} autocapitalize="off" maxLength={100} />
            <TextField {...field("raises")} autocapitalize="off" maxLength={100} />
            <p class="hint">{t("solver.sizes.about")}</p>
            <NumberField {...field("stake")} />
            {spot.game === "short-deck" && (
              <Switch
                label={t("option.trips_beat_straight")}
                value={spot.trips_beat_straight}
                onChange={(trips_beat_straight) => change({ trips_beat_straight })}
              />
            )}
          </div>
        </details>
      </Form>
      {open !== undefined && (
        <Dialog
          title={t(open === "board" ? "solver.board" : `solver.range.${open}`)}
          onClose={close}
          footer={
            <Button primary onClick={close}>
              {t("solver.done")}
            </Button>
          }
        >
          {open === "board" ? (
            <CardPicker
              game={spot.game}
              picked={board}
              onPick={(card) => {
                const others = board.filter((other) => other !== card);
                const cards = others.length < board.length ? others : [...others, card];
                change({ board: cards.slice(0, 5).join("") });
              }}
            />
          ) : (
            <RangeGrid
              game={spot.game}
              text={spot.ranges[open]}
              onChange={(text) => setRange(open, text)}
            />
          )}
        </Dialog>
      )}
    </>
  );
}
