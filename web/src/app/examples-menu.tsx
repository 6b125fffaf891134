import { GROUPS } from "../examples/catalogue";
import { lang } from "../shell/language";
import { t } from "../shell/strings";
import { Menu, MenuGroup, MenuItem } from "../ui/menu";
import { openExample } from "../workspace/examples";

export function ExamplesMenu() {
  return (
    <Menu label={t.value.examples} class="examples-menu">
      {GROUPS.map(({ title, examples }) => (
        <MenuGroup key={title.en} label={title[lang.value]}>
          {examples.map((example) => {
            const [label, hint] = example[lang.value];
            return <MenuItem key={label} label={label} hint={hint} onSelect={() => openExample(example)} />;
          })}
        </MenuGroup>
      ))}
    </Menu>
  );
}
