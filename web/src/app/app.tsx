import { Panels } from "../panels/panels";
import { t } from "../shell/strings";
import { Splitter } from "../ui/splitter";
import { EditorPane } from "./editor-pane";
import { Footer } from "./footer";
import { Header } from "./header";
import { Notices } from "./notices";
import { Results } from "./results";

export function App() {
  return (
    <>
      <Header />
      <main class="workbench">
        <EditorPane />
        <Splitter label={t.value.resize} orientation="vertical" initial={44} />
        <div class="findings-column">
          <Results />
          <Splitter label={t.value.resize} orientation="horizontal" initial={25} />
          <Panels />
        </div>
      </main>
      <Footer />
      <Notices />
    </>
  );
}
