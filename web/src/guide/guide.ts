// The script of the tutorial and the rule reference. Both read well without it.

import "../app/theme";
import "./guide.css";
import { foldContentsWhenNarrow, keepPlaceAcrossLanguages } from "./navigation";
import { searchRules } from "./search";

foldContentsWhenNarrow();
keepPlaceAcrossLanguages();

const searchBox = document.querySelector<HTMLInputElement>(".rule-filter");
if (searchBox) searchRules(searchBox);
