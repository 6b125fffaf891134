import { FollowMenu } from "../lifecycle/follow-menu";
import type { ViewProps } from "../lifecycle/replay-view";
import { Icon } from "../ui/icon";
import { STRINGS } from "./strings";

const LISTINGS = ["list", "sequence"] as const;
export type Listing = (typeof LISTINGS)[number];

interface Props extends ViewProps {
  listing: Listing;
  onListing(listing: Listing): void;
}

/** Chooses which events are listed, and how. */
export function Toolbar({ listing, onListing, ...view }: Props) {
  const { lang, filter, replayer } = view.replay;
  const t = STRINGS[lang];
  return (
    <div class="traffic-toolbar">
      <FollowMenu {...view} />
      <label class="traffic-search">
        <Icon name="search" />
        <input
          type="search"
          class="field"
          aria-label={t.search}
          placeholder={t.search}
          value={filter.search}
          onInput={(event) => replayer.setFilter({ search: event.currentTarget.value })}
        />
      </label>
      <button
        type="button"
        class="button lc-toggle"
        aria-pressed={filter.problemsOnly}
        onClick={() => replayer.setFilter({ problemsOnly: !filter.problemsOnly })}
      >
        <Icon name="filter" />
        {t.problemsOnly}
      </button>
      <fieldset class="segmented" aria-label={t.showAs}>
        {LISTINGS.map((name) => (
          <button key={name} type="button" aria-pressed={name === listing} onClick={() => onListing(name)}>
            {t.listings[name]}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
