package probe_test

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/a2aplayground/a2a-playground/core"
	checks "github.com/a2aplayground/a2a-playground/core/probe"
	"github.com/a2aplayground/a2a-playground/internal/client"
)

var (
	echoing   = agent{}
	asking    = agent{run: asks}
	bare      = agent{card: plain}
	demanding = agent{card: guarded}
)

// breach is an agent that passes a check, and a fault that must make it fail with a rule.
type breach struct {
	check, rule string
	agent       agent
	fault       layer
}

func breaches() []breach {
	const internalError = -32603
	impatient := agent{timeout: 3 * time.Second}
	addsToMessage := func(member string) layer { return reads(`"message":\{`, `"message":{`+member+`,`) }
	wrongCode := func(method, code string) layer { return writes(`"`+method+`"`, code, "-32603") }
	return []breach{
		{"card", "missing-member", echoing, writes("agent-card", `"version": "1",`, "")},
		{"credentials-demanded", "faulty-request-served", demanding, assumesHeader("Authorization", "Bearer any")},
		{"send-message", "answered-too-soon", echoing, writes(`"SendMessage"`, "COMPLETED", "WORKING")},
		{"send-message", "probe-call-failed", echoing, refuses(`"SendMessage"`, internalError)},
		{"get-task", "probe-call-failed", echoing, refuses(`"GetTask"`, -32001)},
		{"get-task", "stored-task-differs", echoing, writes(`"SendMessage"`, `"artifacts":.*?\]\}\],`, "")},
		{"history-length", "history-too-long", echoing, reads(`"historyLength":\d,`, "")},
		{"answer-question", "mismatched-id", asking, reads(`,"taskId":"[^"]*"`, "")},
		{"keep-context", "context-replaced", echoing, reads(`,"contextId":"[^"]*"`, "")},
		{"unknown-members", "unknown-member-refused", echoing, refuses("laterMember", -32602)},
		{"stream", "stream-cut-off", echoing, writes("SendStreaming", `(?s)^data: .*COMPLETED.*`, "")},
		{"stream", "no-opening-task", echoing, writes("SendStreaming", `(?s)^data: .*SUBMITTED.*`, "")},
		{"stream", "probe-call-failed", impatient, staysOpen("SendStreaming")},
		{"stream", "offered-but-refused", echoing, refuses("SendStreaming", -32004)},
		{"get-streamed-task", "stored-task-differs", echoing, writes("SendStreaming", "connection test", "other text")},
		{"get-streamed-task", "stored-task-differs", asking, writes(`"GetTask"`, "INPUT_REQUIRED", "WORKING")},
		{"return-immediately", "answered-too-late", echoing, when("returnImmediately", func(w http.ResponseWriter, r *http.Request, next http.Handler) {
			time.Sleep(3100 * time.Millisecond)
			reads(`Immediately":true`, `Immediately":false`)(next).ServeHTTP(w, r)
		})},
		{"subscribe", "probe-call-failed", asking, refuses("SubscribeToTask", -32004)},
		{"list-tasks", "wrong-list", echoing, reads(`("ListTasks".*"contextId":")`, "${1}other-")},
		{"list-tasks", "artifacts-not-asked-for", echoing, reads(`("ListTasks","params":\{)`, `$1"includeArtifacts":true,`)},
		{"list-pages", "wrong-list", echoing, reads(`"pageToken":"[^"]*",`, "")},
		{"list-pages", "wrong-list", echoing, writes("ListTasks", `"nextPageToken":"\d+"`, `"nextPageToken":""`)},
		{"list-pages", "page-too-long", echoing, reads(`"pageSize":1,`, "")},
		{"invalid-page-size", "faulty-request-served", echoing, reads(`"pageSize":-1,`, "")},
		{"push-config", "wrong-list", agent{front: pushing(true)}, writes("ListTaskPush", `"configs": \[.*\]`, `"configs": []`)},
		{"push-config", "deleted-push-config", agent{front: pushing(true)}, when("DeleteTaskPush", func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
			respond(w, r, `"result": {}`)
		})},
		{"push-delivery", "push-without-credentials", agent{front: pushing(true)}, pushing(false)[1]},
		{"extended-card", "offered-but-refused", demanding, refuses("GetExtended", -32007)},
		{"streaming-not-offered", "faulty-request-served", bare, reads("SendStreamingMessage", "SendMessage")},
		{"push-not-offered", "wrong-error", bare, refuses("ListTaskPush", -32601)},
		{"extended-card-not-offered", "wrong-error", bare, refuses("GetExtended", internalError)},
		{"extension-required", "faulty-request-served", demanding, assumesHeader("A2A-Extensions", "https://example.com/ext/v1")},
		{"malformed-json", "wrong-error", echoing, writes("", "-32700", "-32603")},
		{"invalid-envelope", "wrong-error", echoing, writes("", "-32600", "-32603")},
		{"unknown-method", "wrong-error", echoing, when("NoSuchOperation", func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			w.WriteHeader(http.StatusInternalServerError)
		})},
		{"unknown-version", "faulty-request-served", echoing, assumesHeader("A2A-Version", "1.0")},
		{"message-without-id", "faulty-request-served", echoing, reads(`"message":\{"role"`, `"message":{"messageId":"M","role"`)},
		{"message-without-role", "faulty-request-served", echoing, reads(`("messageId":"[^"]*"),"parts"`, `$1,"role":"ROLE_USER","parts"`)},
		{"message-without-parts", "faulty-request-served", echoing, when(`"ROLE_USER"\}`, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
			addsToMessage(`"parts":[{"text":"?"}]`)(next).ServeHTTP(w, r)
		})},
		{"context-mismatch", "faulty-request-served", asking, reads(`("taskId":"[^"]*"),"contextId":"[^"]*"`, "$1")},
		{"get-unknown-task", "wrong-error", echoing, wrongCode("GetTask", "-32001")},
		{"cancel-unknown-task", "wrong-error", echoing, wrongCode("CancelTask", "-32001")},
		{"subscribe-unknown-task", "wrong-error", echoing, wrongCode("SubscribeToTask", "-32001")},
		{"message-to-unknown-task", "faulty-request-served", echoing, reads(`,"taskId":"[^"]*"`, "")},
		{"cancel-task", "probe-call-failed", asking, refuses("CancelTask", internalError)},
		{"cancel-task", "probe-call-failed", agent{run: asks, timeout: impatient.timeout}, staysOpen("SubscribeToTask")},
		{"cancel-finished-task", "faulty-request-served", echoing, reads("CancelTask", "GetTask")},
		{"subscribe-finished-task", "wrong-error", echoing, wrongCode("SubscribeToTask", "-32004")},
		{"message-to-finished-task", "faulty-request-served", echoing, reads(`,"taskId":"[^"]*"`, "")},
	}
}

// resultOf returns the check's result on the first interface.
func resultOf(report *checks.Report, id string) checks.Result {
	return report.Checks[slices.IndexFunc(report.Checks, func(r checks.Result) bool { return r.ID == id })]
}

func TestEachCheckPassesAnAgentAndFailsItsFault(t *testing.T) {
	for _, b := range breaches() {
		t.Run(b.check+" "+b.rule, func(t *testing.T) {
			t.Parallel()
			sound, _ := b.agent.probe(t)
			if result := resultOf(sound, b.check); result.Status != checks.Passed {
				t.Errorf("without the fault: %+v", result)
			}
			broken, har := b.agent.with(b.fault).probe(t)
			result := resultOf(broken, b.check)
			var rules []string
			for _, index := range result.Findings {
				rules = append(rules, broken.Findings[index].Rule)
			}
			if result.Status != checks.Failed || !slices.Contains(rules, b.rule) || broken.Passed {
				t.Errorf("with the fault: %+v, by %v", result, rules)
			}
			shared := core.Check([]byte(core.Mask(har, core.Options{}).Text), core.Options{})
			if shared.Errors != broken.Errors {
				t.Errorf("the capture has %d errors, but %d once it is shared", broken.Errors, shared.Errors)
			}
		})
	}
}

func TestEveryCheckHasABreachAndIsInTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../docs/probe.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, check := range checks.Checks(core.English) {
		if !slices.ContainsFunc(breaches(), func(b breach) bool { return b.check == check.ID }) {
			t.Errorf("no agent breaks %s", check.ID)
		}
		if row := "| `" + check.ID + "` | " + check.Spec + " | " + check.Title + " |"; !bytes.Contains(manual, []byte(row)) {
			t.Errorf("docs/probe.md lacks the row %s", row)
		}
	}
}

func TestMockPassesProbe(t *testing.T) {
	const old = streams + `, "url": "https://agent.example/", "protocolVersion": "0.3.0"`
	const tenant = streams + `, "supportedInterfaces": [{"url": "https://agent.example/a2a", "protocolBinding": "HTTP+JSON", "protocolVersion": "1.0", "tenant": "eu"},
		{"url": "https://agent.example/a2a", "protocolBinding": "JSONRPC", "protocolVersion": "0.3"}]`
	for cardName, card := range map[string]string{"streams": streams, "plain": plain, "guarded": guarded, "0.3": old, "tenant": tenant} {
		for runName, run := range map[string]string{"echo": "", "question": asks, "reply": replies} {
			t.Run(cardName+" "+runName, func(t *testing.T) {
				t.Parallel()
				report, har := agent{card: card, run: run}.probe(t)
				for _, f := range report.Findings {
					if f.Severity != "info" && f.Rule != "local-url" && f.Rule != "old-protocol" {
						t.Errorf("%s at %s: %s", f.Rule, f.Pointer, f.Message)
					}
				}
				if !report.Passed || report.Count(checks.Passed) < 10 {
					t.Errorf("the checks are %+v", report.Checks)
				}
				if bytes.Contains(har, []byte("top-secret")) {
					t.Error("the capture holds the credential")
				}
				if again := core.Check(har, core.Options{}); !reflect.DeepEqual(again.Findings, report.Findings) {
					t.Error("the capture gives other findings")
				}
			})
		}
	}
}

func TestWhatCannotApplyIsSkippedWithItsReason(t *testing.T) {
	report, _ := agent{card: plain, run: replies}.probe(t)
	for id, reason := range map[string]string{"get-task": "no task", "stream": "does not offer streaming", "credentials-demanded": "demands no credentials"} {
		if result := resultOf(report, id); result.Status != checks.Skipped || !strings.Contains(result.Reason, reason) {
			t.Errorf("%+v", result)
		}
	}
}

func TestRefusingEverythingPassesNoRefusal(t *testing.T) {
	locked, _ := probeAt(t, demanding.start(t), client.Options{})
	failing, _ := echoing.with(refuses("/rpc", -32602)).probe(t)
	for _, report := range []*checks.Report{locked, failing} {
		if report.Valid || resultOf(report, "send-message").Status != checks.Failed || resultOf(report, "message-without-id").Status != checks.Skipped {
			t.Errorf("the checks are %+v", report.Checks)
		}
	}
	if reason := resultOf(locked, "send-message").Reason; !strings.Contains(reason, "--header") {
		t.Errorf("the reason is %q", reason)
	}
}

func TestMessagesAreCountedAndNoTaskIsLeftWaiting(t *testing.T) {
	var received atomic.Int64
	counts := when(`"Send\w*Message"|message:`, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		received.Add(1)
		next.ServeHTTP(w, r)
	})
	report, _ := asking.with(counts).probe(t)
	if int(received.Load()) != report.Messages || len(report.Tasks) != report.Messages-report.FaultyMessages-2 {
		t.Errorf("%d messages came and made %d tasks; the report has %d, %d of them faulty", received.Load(), len(report.Tasks), report.Messages, report.FaultyMessages)
	}
	for _, task := range report.Tasks {
		if last := task.States[len(task.States)-1]; last != "TASK_STATE_COMPLETED" && last != "TASK_STATE_CANCELED" {
			t.Errorf("a task is left %s", last)
		}
	}
}

func TestAnAgentThatIsDownIsAFinding(t *testing.T) {
	gone := httptest.NewServer(http.NotFoundHandler())
	gone.Close()
	report, _ := probeAt(t, gone.URL, client.Options{})
	if report.Valid || len(report.Checks) != 1 || report.Checks[0].Status != checks.Failed {
		t.Errorf("the checks are %+v", report.Checks)
	}
}

func TestAnAgentThatHangsIsGivenUp(t *testing.T) {
	var calls atomic.Int64
	hangs := when("/rpc", func(_ http.ResponseWriter, r *http.Request, _ http.Handler) {
		calls.Add(1)
		<-r.Context().Done()
	})
	report, _ := agent{timeout: time.Second, front: []layer{hangs}}.probe(t)
	if calls.Load() != 2 || resultOf(report, "send-message").Status != checks.Failed || resultOf(report, "get-unknown-task").Status != checks.Skipped {
		t.Errorf("after %d calls the checks are %+v", calls.Load(), report.Checks)
	}
}

func TestAServerThatWasNotNamedIsNotCalled(t *testing.T) {
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the other server was called") }))
	defer other.Close()
	report, _ := echoing.with(writes("agent-card", `http://127\.0\.0\.1:\d+`, other.URL)).probe(t)
	if card := resultOf(report, "card"); report.Valid || !strings.Contains(card.Reason, "--allow") || report.Count(checks.Passed) > 0 {
		t.Errorf("the checks are %+v", report.Checks)
	}
}
