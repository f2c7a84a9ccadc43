import { Icon } from "../art";
import { t } from "../i18n";
import { Button } from "./Button";
import { copyText } from "./copy";
import "./share.css";

interface Props {
  url: string;
  /** The address of its QR code's picture. */
  qr: string;
  code?: string | null;
  codeLabel: string;
}

/** One link in every form that it can be passed on in. */
export function Share({ url, qr, code, codeLabel }: Props) {
  return (
    <div class="share">
      <img src={qr} alt={t("app.qr")} width="168" height="168" />
      {code && (
        <p>
          <span class="hint">{codeLabel}</span>
          <b class="code">{code}</b>
        </p>
      )}
      <input
        class="field"
        aria-label={t("app.link")}
        readOnly
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div>
        <Button primary onClick={() => copyText(url)}>
          {t("app.copy_link")}
        </Button>
        {"share" in navigator && (
          // It fails when the player thinks better of it, which needs no message.
          <Button onClick={() => navigator.share({ url }).catch(() => undefined)}>
            <Icon name="share" />
            {t("app.share")}
          </Button>
        )}
      </div>
    </div>
  );
}
