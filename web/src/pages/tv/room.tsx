/** What makes the clock noticed across a room: its sounds, and a full screen that stays lit. */
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../art";
import { t } from "../../i18n";
import { useHoldUpgrades } from "../../install/upgrades";
import { useWakeLock } from "../../install/wakeLock";
import type { EventBoard, LobbyClock } from "../../net/wire";
import { muted, play, type Sound, wakeAudio } from "../../table/effects/sound";
import { Button } from "../../ui/Button";
import { LanguageMenu } from "../../ui/page/Language";

/** Plays when `state` becomes something else that is not empty. */
function useChime(state: string, sound: Sound): void {
  const last = useRef(state);
  useEffect(() => {
    if (state && state !== last.current) play(sound);
    last.current = state || last.current;
  }, [state]);
}

export function useChimes(board: EventBoard, clock: LobbyClock, isLastMinute: boolean): void {
  const period = board.status === "registering" ? "" : `${clock.level} ${clock.on_break}`;
  useChime(period, "gong");
  useChime(isLastMinute ? period : "", "turn");
  useChime(board.moves.length > 0 ? `${board.left} ${board.entrants.length}` : "", "turn");
  useChime(String(board.ended_at ?? ""), "win");
}

/** Browsers allow sound and a full screen only after a press, so one button asks for both. */
export function Switches() {
  const [isPressed, setPressed] = useState(false);
  const isSilent = !isPressed || muted.value;
  useWakeLock();
  // A reload would silence it until somebody walks over and presses again.
  useHoldUpgrades(!isSilent);

  function toggle(): void {
    muted.value = !isSilent;
    setPressed(true);
    wakeAudio();
    if (!isSilent) return;
    setTimeout(() => play("turn"), 100);
    document.documentElement.requestFullscreen?.().catch(() => undefined);
  }

  return (
    <div class="tv-switches">
      <LanguageMenu />
      <Button
        class={isSilent ? "primary" : "quiet"}
        label={isSilent ? undefined : t("organiser.tv.mute")}
        onClick={toggle}
      >
        <Icon name={isSilent ? "muted" : "sound"} />
        {isSilent && t("organiser.tv.sound")}
      </Button>
    </div>
  );
}
