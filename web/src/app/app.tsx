import { ConnectBar } from "../connect/connect";
import { TimelineProvider } from "../panels/lifecycle-panel";
import { Panels } from "../panels/panels";
import { t } from "../shell/strings";
import { Splitter } from "../ui/splitter";
import { store } from "../workspace/store";
import { DocumentPane } from "./document-pane";
import { Footer } from "./footer";
import { Header } from "./header";
import { Notices } from "./notices";
import { Results } from "./results";

export function App() {
  return (
    <>
      <div>
        <Header />
        <ConnectBar />
      </div>
      <TimelineProvider>
        <Workbench />
      </TimelineProvider>
      <Footer />
      <Notices />
    </>
  );
}

/** Traffic takes the whole width. A text shares it with its problems and the panels. */
function Workbench() {
  const showsTraffic = store.showsTraffic(store.front.value);
  return (
    <main class={showsTraffic ? "workbench shows-traffic" : "workbench"}>
      <DocumentPane />
      {!showsTraffic && (
        <>
          <Splitter label={t.value.resize} orientation="vertical" initial={44} />
          <div class="findings-column">
            <Results />
            <Splitter label={t.value.resize} orientation="horizontal" initial={25} />
            <Panels />
          </div>
        </>
      )}
    </main>
  );
}
