/** A result as a picture to post in a chat. The code that draws it is loaded when it is wanted. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../art";
import { language, t } from "../../i18n";
import { Button } from "../Button";
import { Dialog } from "../overlays/Dialog";
import { Pending, useLoad } from "../useLoad";
import "./poster.css";

export interface PosterRow {
  /** Equal places are ties. Those in first place are named at the top, if there is an `honour`. */
  place: number;
  name: string;
  /** A number is a gain or a loss, and gets its sign and colour. Text is drawn as it is. */
  figure?: number | string;
}

export interface PosterContent {
  title: string;
  subtitle: string;
  /** What the winner is called, such as "Champion". */
  honour?: string;
  /** Best first. */
  rows: PosterRow[];
}

const FILE_NAME = "mudan-result.png";
/** These chat apps' own browsers ignore a download, and save an image only by a long press. */
const SAVES_BY_PRESS = /MicroMessenger|\bLine\/|\bQQ\//;

/** A button that opens the poster in a dialog. */
export function PosterButton({ content, label }: { content: PosterContent; label?: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Icon name="share" />
        {label ?? t("poster.make")}
      </Button>
      {isOpen && (
        <Dialog title={t("poster.title")} onClose={() => setOpen(false)}>
          <Poster content={content} />
        </Dialog>
      )}
    </>
  );
}

interface PosterProps {
  content: PosterContent;
  /** More buttons, to stand beside those that save it. */
  children?: ComponentChildren;
}

/** It is an image with a data: address, as WeChat and LINE save neither a canvas nor a blob. */
export function Poster({ content, children }: PosterProps) {
  const drawn = useLoad(JSON.stringify([language.value, content]), async () =>
    (await import("./draw")).drawPoster(content),
  );
  if (!drawn.value) return <Pending of={drawn} />;
  const { url, text, file } = drawn.value;
  const files = [new File([file], FILE_NAME, { type: "image/png" })];
  const savesByPress = SAVES_BY_PRESS.test(navigator.userAgent);
  return (
    <div class="poster">
      {savesByPress && <p class="hint">{t("poster.press")}</p>}
      <img src={url} alt={text} />
      <div class="form-row">
        {!savesByPress && (
          <a class="btn" href={url} download={FILE_NAME}>
            <Icon name="download" />
            {t("poster.save")}
          </a>
        )}
        {!savesByPress && "canShare" in navigator && navigator.canShare({ files }) && (
          // It fails when the player thinks better of it, which needs no message.
          <Button onClick={() => navigator.share({ files }).catch(() => undefined)}>
            <Icon name="share" />
            {t("app.share")}
          </Button>
        )}
        {children}
      </div>
    </div>
  );
}
