import { useState } from "preact/hooks";
import { Icon } from "../../art";
import { t } from "../../i18n";
import { ClockCard } from "../../tournaments/ClockCard";
import { useClock } from "../../tournaments/clock";
import { entryText, isLocal } from "../../tournaments/words";
import { Button } from "../../ui/Button";
import { confirm, question } from "../../ui/overlays/Confirm";
import { Dialog } from "../../ui/overlays/Dialog";
import { Share } from "../../ui/Share";
import type { Desk } from "./desk";

export function Clock({ arrived, ...desk }: Desk & { arrived: number }) {
  const { event, board, send } = desk;
  const clock = useClock(board.clock, board.levels, arrived);
  const { level, on_break, running } = clock;
  const hasBreak = !on_break && Boolean(board.levels[level - 1]?.break_seconds);

  // A jump throws away the time that was left, so it asks.
  async function goTo(to: number, isBreak = false): Promise<void> {
    const name = isBreak ? t("tournament.break") : t("panel.level", { number: to });
    if (!(await confirm(question("organiser.jump", { name })))) return;
    await send({ type: "go_to", level: to, on_break: isBreak });
  }

  const nudge = (seconds: number, text: string) => (
    <Button onClick={() => send({ type: "add_time", seconds })}>{text}</Button>
  );
  return (
    <ClockCard
      clock={clock}
      next={board.levels[level]}
      isPaused={!running}
      left={board.left}
      entrants={board.entrants.length}
      average={board.average}
    >
      {event.is_host && (
        <div class="clock-keys">
          <Button
            label={t("organiser.clock.back")}
            onClick={() => goTo(on_break ? level : Math.max(1, level - 1))}
          >
            <Icon name="back" />
          </Button>
          {nudge(-60, t("organiser.clock.less"))}
          <Button
            primary
            label={t(running ? "panel.pause" : "panel.resume")}
            onClick={() => send({ type: running ? "pause" : "start" })}
          >
            <Icon name={running ? "pause" : "play"} />
          </Button>
          {nudge(60, t("organiser.clock.more"))}
          <Button
            label={t("organiser.clock.forward")}
            onClick={() => goTo(hasBreak ? level : level + 1, hasBreak)}
          >
            <Icon name="next" />
          </Button>
        </div>
      )}
    </ClockCard>
  );
}

export function Preparing(desk: Desk) {
  const { event, board, send } = desk;
  const isDrawn = board.entrants.some(({ table }) => table !== null);
  const isShort = board.entrants.length < 2;

  async function draw(): Promise<void> {
    if (!isDrawn || (await confirm(question("organiser.redraw")))) await send({ type: "draw" });
  }

  return (
    <section class="panel column">
      <p class="hint">
        {t(`app.game.${board.clock.game.name}`)} ·{" "}
        {t("organiser.chips_each", { chips: board.plan.chips })} ·{" "}
        {entryText(board.plan.structure ?? {})}
      </p>
      {event.is_host ? (
        <div class="form-row">
          <Button primary={!isDrawn} disabled={isShort} onClick={draw}>
            {t(isDrawn ? "organiser.redraw.action" : "organiser.draw")}
          </Button>
          <Button primary={isDrawn} disabled={isShort} onClick={() => send({ type: "start" })}>
            {t("organiser.start_clock")}
          </Button>
        </div>
      ) : (
        <p>{t("panel.waiting_for_host")}</p>
      )}
      <ScreenButton {...desk} />
    </section>
  );
}

export function ScreenButton({ event: { screen, is_host }, call }: Desk) {
  const [isOpen, setOpen] = useState(false);
  const { host } = new URL(screen.url);
  const replace = async () => (await confirm(question("organiser.new_code"))) && call("new-code");
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Icon name="clock" />
        {t("organiser.tv")}
      </Button>
      {isOpen && (
        <Dialog title={t("organiser.tv")} onClose={() => setOpen(false)}>
          <p>{t("organiser.tv.how", { address: `${host}/tv` })}</p>
          <Share
            url={screen.url}
            qr={`/api/qr.svg?path=${screen.path}`}
            code={screen.code}
            codeLabel={t("organiser.tv.code")}
          />
          {isLocal(screen.url) && <p class="hint">{t("panel.invite.loopback")}</p>}
          <div class="form-row">
            <a class="btn" href={screen.path} target="_blank" rel="noopener">
              {t("organiser.tv.here")}
            </a>
            {is_host && <Button onClick={replace}>{t("organiser.new_code.action")}</Button>}
          </div>
        </Dialog>
      )}
    </>
  );
}
