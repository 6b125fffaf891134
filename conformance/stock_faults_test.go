package conformance

import (
	"context"
	"fmt"
	"iter"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2asrv"
	"github.com/a2aproject/a2a-go/v2/a2asrv/push"
	"github.com/a2aproject/a2a-go/v2/a2asrv/taskstore"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/core/conformance/agents"
)

// Each test here has the stock Go server cause a finding, and then takes the way round that the finding names.

type stockServer struct {
	*testing.T
	url   string
	store taskstore.Store
}

func startStock(t *testing.T, turn func(*a2asrv.ExecutorContext) []a2a.Event, interceptors ...a2asrv.CallInterceptor) stockServer {
	executor := a2asrv.AgentExecutorFunc(func(_ context.Context, call *a2asrv.ExecutorContext) iter.Seq2[a2a.Event, error] {
		return yieldAll(turn(call)...)
	})
	everyone := func(context.Context) (string, error) { return "tester", nil }
	store := taskstore.NewInMemory(&taskstore.InMemoryStoreConfig{Authenticator: everyone})
	sender := push.NewHTTPPushSender(&push.HTTPSenderConfig{AllowPrivateNetworks: true})
	handler := a2asrv.NewHandler(executor, a2asrv.WithLogger(slog.New(slog.DiscardHandler)), a2asrv.WithTaskStore(store),
		a2asrv.WithCallInterceptors(interceptors...), a2asrv.WithPushNotifications(push.NewInMemoryStore(), sender))
	mux := http.NewServeMux()
	mux.Handle("/rpc", a2asrv.NewJSONRPCHandler(handler))
	mux.Handle("/", a2asrv.NewRESTHandler(handler))
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return stockServer{t, server.URL, store}
}

// call returns a JSON-RPC request with its answer.
func (s stockServer) call(method string, params object) string {
	request := toJSON(object{"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
	return request + "\n" + fetchText(s.T, http.MethodPost, s.url+"/rpc", request)
}

func (s stockServer) askedTask() string {
	return core.Check([]byte(s.call("SendMessage", sending(""))), core.Options{}).Tasks[0].ID
}

func sending(taskID string) object {
	return object{"message": object{"messageId": "M-" + taskID, "taskId": taskID, "role": "ROLE_USER", "parts": []object{{"text": "Hi"}}}}
}

// askThenComplete asks a question in its first turn. Its second opens with the given events.
func askThenComplete(opening func(stored *a2a.Task) []a2a.Event) func(*a2asrv.ExecutorContext) []a2a.Event {
	return func(call *a2asrv.ExecutorContext) []a2a.Event {
		if call.StoredTask == nil {
			return []a2a.Event{a2a.NewSubmittedTask(call, call.Message), a2a.NewStatusUpdateEvent(call, a2a.TaskStateInputRequired, nil)}
		}
		return append(opening(call.StoredTask), a2a.NewStatusUpdateEvent(call, a2a.TaskStateCompleted, nil))
	}
}

var asking = askThenComplete(func(*a2a.Task) []a2a.Event { return nil })

// amending is an interceptor that changes each answer of one type.
type amending[T any] struct {
	a2asrv.PassthroughCallInterceptor
	amend func(T)
}

func (a amending[T]) After(_ context.Context, _ *a2asrv.CallContext, response *a2asrv.Response) error {
	if answer, is := response.Payload.(T); is && response.Err == nil {
		a.amend(answer)
	}
	return nil
}

func faultsIn(traffic string) (faults []string) {
	for _, finding := range core.Check([]byte(traffic), core.Options{}).Findings {
		if finding.Severity != "info" {
			faults = append(faults, finding.Message)
		}
	}
	return faults
}

func wantStockFault(t *testing.T, stock, wayRound, amended string) {
	t.Helper()
	if faults := faultsIn(stock); len(faults) != 1 || !strings.Contains(faults[0], "Go SDK") || !strings.Contains(faults[0], wayRound) {
		t.Errorf("got %q, want one finding that names the Go SDK and %q, for\n%s", faults, wayRound, stock)
	}
	if faults := faultsIn(amended); faults != nil {
		t.Errorf("the way round leaves %q in\n%s", faults, amended)
	}
}

func TestGoOpensASecondTurnWithAnUpdate(t *testing.T) {
	secondTurn := func(turn func(*a2asrv.ExecutorContext) []a2a.Event) string {
		server := startStock(t, turn)
		return server.call("SendStreamingMessage", sending(server.askedTask()))
	}
	resumed := secondTurn(askThenComplete(func(stored *a2a.Task) []a2a.Event {
		task := *stored
		task.Status = a2a.TaskStatus{State: a2a.TaskStateWorking}
		return []a2a.Event{&task}
	}))
	wantStockFault(t, secondTurn(asking), "a copy of the stored task whose state is WORKING", resumed)
	wantPart(t, "the resumed turn", resumed, "COMPLETED")

	unchanged := secondTurn(askThenComplete(func(stored *a2a.Task) []a2a.Event { return []a2a.Event{stored} }))
	wantPart(t, "a turn that opens with the task as it is stored", unchanged, "!COMPLETED")
}

func TestGoDeletesWithoutAResult(t *testing.T) {
	server := startStock(t, asking)
	id := server.askedTask()
	for _, config := range []string{"P-1", "P-2"} {
		server.call("CreateTaskPushNotificationConfig", object{"taskId": id, "id": config, "url": server.url + "/unused"})
	}
	overRPC := server.call("DeleteTaskPushNotificationConfig", object{"taskId": id, "id": "P-1"})
	path := "/tasks/" + id + "/pushNotificationConfigs/P-2"
	overREST := fmt.Sprintf("DELETE %s HTTP/1.1\nA2A-Version: 1.0\n\nHTTP/1.1 200 OK\n\n%s", path, fetchText(t, http.MethodDelete, server.url+path, ""))
	wantStockFault(t, overRPC, "over HTTP+JSON", overREST)
	wantPart(t, "what is left", server.call("ListTaskPushNotificationConfigs", object{"taskId": id}), "!P-")
}

func TestGoListsNoTasksAsNull(t *testing.T) {
	neverNil := amending[*a2a.ListTasksResponse]{amend: func(page *a2a.ListTasksResponse) { page.Tasks = append([]*a2a.Task{}, page.Tasks...) }}
	wantStockFault(t, startStock(t, asking).call("ListTasks", object{}), "an empty slice", startStock(t, asking, neverNil).call("ListTasks", object{}))
}

func TestGoRepliesWithoutAContext(t *testing.T) {
	reply := func(contextOf func(*a2asrv.ExecutorContext) string) string {
		return startStock(t, func(call *a2asrv.ExecutorContext) []a2a.Event {
			message := a2a.NewMessage(a2a.MessageRoleAgent, a2a.NewTextPart("Hello."))
			message.ContextID += contextOf(call)
			return []a2a.Event{message}
		}).call("SendMessage", sending(""))
	}
	stock := reply(func(*a2asrv.ExecutorContext) string { return "" })
	wantStockFault(t, stock, "set the reply's ContextID", reply(func(call *a2asrv.ExecutorContext) string { return call.ContextID }))
}

func TestGoIgnoresTheHistoryLengthOfAMessage(t *testing.T) {
	request := sending("")
	request["configuration"] = object{"historyLength": 0}
	trimming := amending[*a2a.Task]{amend: func(task *a2a.Task) { task.History = nil }}
	wantStockFault(t, startStock(t, asking).call("SendMessage", request), "CallInterceptor", startStock(t, asking, trimming).call("SendMessage", request))
}

func TestGoSortsTasksByAnyChange(t *testing.T) {
	list := func(server stockServer) string {
		for _, text := range []string{
			`{"id": "later", "contextId": "C-1", "status": {"state": "TASK_STATE_WORKING", "timestamp": "2026-01-31T10:00:00Z"}}`,
			`{"id": "sooner", "contextId": "C-1", "status": {"state": "TASK_STATE_WORKING", "timestamp": "2026-01-31T09:00:00Z"}}`,
		} {
			if _, err := server.store.Create(t.Context(), fromJSON[*a2a.Task](text)); err != nil {
				t.Fatal(err)
			}
		}
		return server.call("ListTasks", object{})
	}
	sorting := amending[*a2a.ListTasksResponse]{amend: func(page *a2a.ListTasksResponse) {
		slices.SortFunc(page.Tasks, func(a, b *a2a.Task) int { return b.Status.Timestamp.Compare(*a.Status.Timestamp) })
	}}
	wantStockFault(t, list(startStock(t, asking)), "CallInterceptor", list(startStock(t, asking, sorting)))
}

func TestGoLetsAClientSubscribeToATaskThatHasJustFinished(t *testing.T) {
	server := startStock(t, asking)
	id := server.askedTask()
	// The turn lasts until its last notification has been answered.
	subscribed := make(chan string, 1)
	webhook := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		subscribed <- server.call("SubscribeToTask", object{"id": id})
	}))
	defer webhook.Close()
	server.call("CreateTaskPushNotificationConfig", object{"taskId": id, "url": webhook.URL})
	server.call("SendMessage", sending(id))
	wantPart(t, "the report", toJSON(faultsIn(<-subscribed)), "The Go SDK (2.7.0) does this when the task has only just finished")
}

func TestBothClientsAcceptAStreamThatOpensWithAnUpdate(t *testing.T) {
	for sdk, newClient := range sdkClients {
		t.Run(sdk, func(t *testing.T) {
			server := startStock(t, asking)
			card := httptest.NewServer(a2asrv.NewStaticAgentCardHandler(fromJSON[*a2a.AgentCard](
				strings.NewReplacer("https://agent.test", server.url+"/rpc", "{}", `{"streaming": true}`).Replace(statedCard))))
			defer card.Close()
			var events []object
			err := newClient(t, card.URL, core.JSONRPC)("SendStreamingMessage", sending(server.askedTask()), func(event object) { events = append(events, event) })
			if err != nil || len(events) != 1 || events[0]["statusUpdate"] == nil {
				t.Errorf("got %v and the error %v", events, err)
			}
		})
	}
}

func TestTheGoClientTakesTheJSServersCreatedForAFailure(t *testing.T) {
	agent := agents.StartJS(t)
	call := newGoClient(t, agent.URL, core.HTTPJSON)
	var id string
	if err := call("SendMessage", sending(""), func(task object) { id, _ = taskOf(task) }); err != nil {
		t.Fatal(err)
	}
	config := object{"taskId": id, "id": "P-1", "url": agent.URL + "/unused"}
	wantPart(t, "creating", fmt.Sprint(call("CreateTaskPushNotificationConfig", config, ignore)), "unexpected HTTP status 201")
	wantPart(t, "deleting", fmt.Sprint(call("DeleteTaskPushNotificationConfig", config, ignore)), "unexpected HTTP status 204")
}
