/** The solver: a form, or with `?line=` or `?hand=` a solved spot at some point of its tree. */
import { useEffect, useState } from "preact/hooks";
import { t, word } from "../../../i18n";
import { get, post } from "../../../net/http";
import type { Action, OpenedSpot, SolverAnswer, SolverSpot, TreeNode } from "../../../net/wire";
import { navigate, query } from "../../../router";
import { Button } from "../../../ui/Button";
import { copyText } from "../../../ui/copy";
import { CardPicker } from "../../../ui/forms/CardPicker";
import { Page } from "../../../ui/page/Page";
import { Pending, useLoad } from "../../../ui/useLoad";
import { percent } from "../../odds/percent";
import { Cards } from "../Cards";
import type { Moment } from "../drills/Own";
import { Line, type Stop, walkTo } from "./Line";
import { moveText } from "./moves";
import { chooseGame, draft, SpotForm } from "./SpotForm";
import { cellOf, Strategy } from "./Strategy";

const FORM = "/learn/solver";
const PAUSE_MS = 150;

export function Solver({ from }: { from?: Moment }) {
  const game = query.value.get("game");
  useEffect(() => {
    if (game !== "holdem" && game !== "short-deck") return;
    chooseGame(game);
    navigate(FORM, { replace: true });
  }, [game]);

  async function submit(): Promise<void> {
    // A refusal is shown in the form, beside what was typed.
    await post("/api/solver", { spot: draft.value });
    navigate(`${FORM}?line=`);
  }

  const isForm = !from && !query.value.has("line");
  return (
    <Page title={t("learn.solver")} wide={!isForm}>
      <div class="learn">
        {from && <FromHand key={`${from.hand}/${from.move}`} from={from} />}
        {isForm && <SpotForm onSubmit={submit} />}
        {!from && !isForm && <Solved spot={draft.value} />}
      </div>
    </Page>
  );
}

function FromHand({ from: { hand, move } }: { from: Moment }) {
  const opened = useLoad("", (signal) =>
    get<OpenedSpot>(`/api/hands/${encodeURIComponent(hand)}/spot`, { move }, signal),
  );
  return opened.value ? (
    <Solved spot={opened.value.spot} own={opened.value} />
  ) : (
    <Pending of={opened} />
  );
}

/** In the address, a step is a card, the amount of a raise, or another action's name. */
function stepOf(text: string): unknown {
  if (/^\d+$/.test(text)) return { type: "raise", to: Number(text) };
  return text.length === 2 ? text : { type: text };
}

function textOf(action: Action): string {
  return action.type === "raise" ? String(action.to) : action.type;
}

function Solved({ spot, own }: { spot: SolverSpot; own?: OpenedSpot }) {
  const line = query.value.get("line")?.split("-").filter(Boolean) ?? own?.line.map(textOf) ?? [];
  const [progress, setProgress] = useState<SolverAnswer>();
  const solved = useLoad(line.join(), async (signal) => {
    for (;;) {
      const answer = await post<SolverAnswer>(
        "/api/solver",
        { spot, line: line.map(stepOf) },
        signal,
      );
      const isDone = answer.node !== null || answer.too_big;
      setProgress(isDone ? undefined : answer);
      if (isDone) return answer;
      await new Promise((later) => setTimeout(later, PAUSE_MS));
    }
  });
  const hasFailed = solved.error !== undefined;
  const answer = hasFailed ? undefined : (progress ?? solved.value);

  function edit(): void {
    draft.value = { ...draft.value, ...spot };
    navigate(FORM);
  }

  return (
    <>
      {!answer && <Pending of={solved} />}
      {answer?.warnings.map((warning, n) => (
        <p key={n} class="hint">
          {word(warning)}
        </p>
      ))}
      {answer?.node && <Tree node={answer.node} game={spot.game} own={own} />}
      {answer?.too_big && <p role="alert">{t("solver.too_big")}</p>}
      {answer && !answer.too_big && <Closeness answer={answer} />}
      {answer && (
        <details class="more" open={answer.too_big}>
          <summary>{t("solver.command")}</summary>
          <div class="form">
            <textarea
              class="field solver-command"
              aria-label={t("solver.command")}
              readOnly
              rows={4}
              value={answer.command}
            />
            <Button onClick={() => copyText(answer.command)}>{t("solver.copy")}</Button>
          </div>
        </details>
      )}
      <Button onClick={edit}>{t("solver.edit")}</Button>
    </>
  );
}

function Closeness({ answer }: { answer: SolverAnswer }) {
  const { node, iterations, most_iterations, exploitability, target } = answer;
  const gap = exploitability === null ? "…" : percent(exploitability);
  if (node) return <p class="hint">{t("solver.solved", { iterations, gap })}</p>;
  const done = Math.max(iterations / most_iterations, target / (exploitability ?? Infinity));
  return (
    <div class="panel solver-progress">
      <progress aria-label={t("learn.solver")} value={done} />
      <p role="status">{t("solver.working", { iterations, gap, target: percent(target) })}</p>
    </div>
  );
}

function Tree({ node, game, own }: { node: TreeNode; game: SolverSpot["game"]; own?: OpenedSpot }) {
  const { steps, grid, player, board } = node;
  const line = steps.map(({ move, card }) => (move ? textOf(move.action) : String(card)));
  const address = (moves: string[]) => {
    const search = new URLSearchParams(query.value);
    search.set("line", moves.join("-"));
    return `${FORM}?${search}`;
  };
  const nameOf = (who: number | null) =>
    t(who === null ? "solver.card" : who === own?.player ? "drill.you" : `solver.player.${who}`);
  const stops: Stop[] = steps.map((step, n) => ({
    who: nameOf(step.player),
    what: step.move ? moveText(step.move) : String(step.card),
    address: address(line.slice(0, n)),
  }));
  if (grid || node.awaits_card)
    stops.push({ who: nameOf(player), address: address(line), isCurrent: true });
  return (
    <>
      <div class="solver-board">
        <Cards cards={board} />
        <span>
          {t("solver.pot")} <b>{word(node.pot)}</b>
        </span>
        {own && (
          <span>
            {t("drill.you")} <Cards cards={own.cards} />
          </span>
        )}
      </div>
      <Line stops={stops} />
      {grid && (
        <Strategy
          grid={grid}
          firstCell={own ? cellOf(grid.ranks, own.cards) : Object.keys(grid.cells)[0]}
          onMove={(move) => walkTo(address([...line, textOf(move.action)]))}
        />
      )}
      {grid && <p class="hint">{t(`solver.values.${game}`)}</p>}
      {node.awaits_card && (
        <CardPicker game={game} taken={board} onPick={(card) => walkTo(address([...line, card]))} />
      )}
      {!grid && !node.awaits_card && <p role="status">{t("solver.over")}</p>}
    </>
  );
}
