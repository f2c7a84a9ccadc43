import { fourColour, Icon, Suit } from "../../art";
import { t } from "../../i18n";
import { muted } from "../effects/sound";

interface Props {
  isLogOpen: boolean;
  onLog: () => void;
}

export function Switches({ isLogOpen, onLog }: Props) {
  return (
    <div class="switches">
      <button
        type="button"
        class="btn quiet square log-switch"
        aria-label={t("table.log")}
        aria-expanded={isLogOpen}
        onClick={onLog}
      >
        <Icon name={isLogOpen ? "close" : "log"} />
      </button>
      <button
        type="button"
        class="btn quiet square"
        aria-label={t("table.four_colours")}
        title={t("table.four_colours")}
        aria-pressed={fourColour.value}
        onClick={() => {
          fourColour.value = !fourColour.value;
        }}
      >
        <span class="suits" aria-hidden="true">
          {[..."shdc"].map((suit) => (
            <span key={suit} class={`suit-${suit}`}>
              <Suit suit={suit} />
            </span>
          ))}
        </span>
      </button>
      <button
        type="button"
        class="btn quiet square"
        aria-label={t("table.mute")}
        title={t("table.mute")}
        aria-pressed={muted.value}
        aria-keyshortcuts="M"
        onClick={() => {
          muted.value = !muted.value;
        }}
      >
        <Icon name={muted.value ? "muted" : "sound"} />
      </button>
    </div>
  );
}
