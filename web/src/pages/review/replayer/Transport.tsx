import { Icon, type IconName } from "../../../art";
import { t } from "../../../i18n";
import type { CoachDecision } from "../../../net/wire";
import { SIGNS } from "../../../ui/coach";
import type { Timeline } from "./timeline";

interface Props {
  timeline: Timeline;
  decisions?: CoachDecision[];
}

/** Step, play and scrub. */
export function Transport({ timeline, decisions }: Props) {
  const { steps, go, play, pause } = timeline;
  const [at, last, isPlaying] = [timeline.at.value, steps.length - 1, timeline.isPlaying.value];
  const marks = (decisions ?? []).map(({ move, grade }) => ({
    step: steps.findIndex((step) => step.move === move),
    grade: grade ?? ("none" as const),
  }));
  const nextMark = marks.find(({ step }) => step > at)?.step;
  const position = t("review.step_of", { step: at + 1, steps: last + 1 });
  return (
    <div class="replayer-transport">
      <div class="replayer-track">
        {marks.map(({ step, grade }) => (
          <i key={step} class={`grade-${grade}`} style={{ "--along": step / last }} aria-hidden>
            {SIGNS[grade]}
          </i>
        ))}
        <input
          type="range"
          min={0}
          max={last}
          value={at}
          aria-label={t("review.position")}
          aria-valuetext={position}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
          // The slider's own arrows must not also press the buttons.
          onKeyDown={(event) => event.key.startsWith("Arrow") && event.stopPropagation()}
        />
      </div>
      <div class="replayer-buttons">
        <Control icon="back" name="previous" keys="ArrowLeft" to={at > 0 && (() => go(at - 1))} />
        <Control
          icon={isPlaying ? "pause" : "play"}
          name={isPlaying ? "pause" : "play_hand"}
          keys="P"
          to={isPlaying ? pause : play}
          isPrimary
        />
        <Control icon="next" name="next" keys="ArrowRight" to={at < last && (() => go(at + 1))} />
        <Control
          icon="skip"
          name={decisions && nextMark === undefined ? "to_end" : "next_decision"}
          keys="D"
          to={decisions !== undefined && at < last && (() => go(nextMark ?? last))}
        />
      </div>
    </div>
  );
}

interface ControlProps {
  icon: IconName;
  name: string;
  keys: string;
  /** False where there is nowhere to go. The button keeps its focus even so. */
  to: false | (() => unknown);
  isPrimary?: boolean;
}

function Control({ icon, name, keys, to, isPrimary }: ControlProps) {
  return (
    <button
      type="button"
      class={isPrimary ? "btn primary" : "btn"}
      title={t(`review.${name}`)}
      aria-label={t(`review.${name}`)}
      aria-keyshortcuts={keys}
      aria-disabled={!to}
      onClick={to || undefined}
    >
      <Icon name={icon} />
    </button>
  );
}
