import { useId } from "preact/hooks";
import { AVATARS, Avatar, chosenAvatar } from "../../art";
import { t } from "../../i18n";

export function AvatarChoice() {
  const name = useId();
  return (
    <details class="more">
      <summary>{t("app.avatar")}</summary>
      <div class="avatars" role="radiogroup" aria-label={t("app.avatar")}>
        {AVATARS.map((avatar) => (
          <label key={avatar}>
            <input
              type="radio"
              name={name}
              aria-label={t(`art.avatar.${avatar}`)}
              checked={chosenAvatar.value === avatar}
              onChange={() => {
                chosenAvatar.value = avatar;
              }}
            />
            <Avatar seed={avatar} />
          </label>
        ))}
      </div>
    </details>
  );
}
