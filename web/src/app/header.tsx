import { ConnectButton } from "../connect/connect";
import { chooseLang, lang } from "../shell/language";
import { t } from "../shell/strings";
import { BUILT_IN_PROFILES, type ProfileChoice } from "../state/contents";
import { IconButton } from "../ui/icon";
import { store } from "../workspace/store";
import { DraftsMenu } from "./drafts-menu";
import { ExamplesMenu } from "./examples-menu";
import { ShareButton } from "./share-dialog";
import { chooseTheme, theme } from "./theme";

export function Header() {
  const otherLang = lang.value === "en" ? "zh" : "en";
  const otherTheme = theme.value === "light" ? "dark" : "light";
  return (
    <header class="header">
      <h1 class="brand">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <rect width="24" height="24" rx="6" />
          <path d="M6.5 9h11m-3-3 3 3M17.5 15h-11m3 3-3-3" />
        </svg>
        A2A Playground
      </h1>
      <div class="header-menus">
        <ExamplesMenu />
        <DraftsMenu />
        <ConnectButton />
      </div>
      <ProfileSwitch />
      <div class="header-actions">
        <button type="button" class="button quiet muted" lang={otherLang} onClick={() => chooseLang(otherLang)}>
          {t.value.otherLanguage}
        </button>
        <IconButton
          icon={otherTheme === "dark" ? "moon" : "sun"}
          label={t.value.themes[otherTheme]}
          onClick={() => chooseTheme(otherTheme)}
        />
        <ShareButton />
      </div>
    </header>
  );
}

function ProfileSwitch() {
  const choices: ProfileChoice[] = [...BUILT_IN_PROFILES];
  const chosen = store.profile.value;
  if (chosen === "custom" || store.contents.value.sheets.profile.doc.length > 0) choices.push("custom");
  return (
    <div class="profile-switch">
      <span class="muted" aria-hidden="true">
        {t.value.profile}
      </span>
      <fieldset class="segmented" aria-label={t.value.profile}>
        {choices.map((choice) => (
          <button
            key={choice}
            type="button"
            title={t.value.profileHints[choice]}
            aria-pressed={choice === chosen}
            onClick={() => store.chooseProfile(choice)}
          >
            {choice === "custom" ? t.value.custom : choice}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
