package conformance

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2aclient"
	"github.com/a2aproject/a2a-go/v2/a2aclient/agentcard"
	a2agrpc "github.com/a2aproject/a2a-go/v2/a2agrpc/v1"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/core/conformance/agents"
)

// Each client streams "ask", answers, gets the task, and gets one that does not exist.
const conversation = "TASK_STATE_SUBMITTED TASK_STATE_WORKING TASK_STATE_INPUT_REQUIRED TASK_STATE_COMPLETED TASK_STATE_COMPLETED TaskNotFoundError"

func TestOfficialClientsTalkThroughRecord(t *testing.T) {
	binary := filepath.Join(t.TempDir(), "a2a-playground")
	if output, err := exec.Command("go", "-C", "..", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	agents.Each(t, func(t *testing.T, agent agents.Agent) {
		for sdk, converse := range map[string]func(*testing.T, string, string) []string{"go": converseInGo, "js": converseInJS} {
			for _, binding := range []string{core.JSONRPC, core.HTTPJSON, core.GRPC} {
				t.Run(sdk+" client "+binding, func(t *testing.T) {
					saved := filepath.Join(t.TempDir(), "run.har")
					url, interrupt := startRecord(t, binary, "--save", saved, "--allow", agent.GRPC, agent.URL)
					if seen := strings.Join(converse(t, url, binding), " "); seen != conversation {
						t.Errorf("the client saw %s", seen)
					}
					expectRecording(t, saved, interrupt())
				})
			}
		}
	})
}

// startRecord returns the recorder's URL, and a function that presses Ctrl+C and returns the output.
func startRecord(t *testing.T, binary string, args ...string) (url string, interrupt func() string) {
	command := exec.CommandContext(t.Context(), binary, append([]string{"record", "--addr", "127.0.0.1:0"}, args...)...)
	command.Stderr = os.Stderr
	pipe, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	output := bufio.NewReader(pipe)
	greeting, _ := output.ReadString('\n')
	return regexp.MustCompile(`http://[\d.:]+`).FindString(greeting), func() string {
		_ = command.Process.Signal(os.Interrupt)
		rest, _ := io.ReadAll(output)
		if err := command.Wait(); err != nil {
			t.Errorf("record ended with %v:\n%s", err, rest)
		}
		return string(rest)
	}
}

func expectRecording(t *testing.T, saved, printed string) {
	har, err := os.ReadFile(saved)
	if err != nil {
		t.Fatal(err)
	}
	if exchanges := strings.Count(string(har), `"_a2a"`); exchanges != 5 {
		t.Errorf("%d exchanges were saved, want the card and 4 calls", exchanges)
	}
	report := core.Check(har, core.Options{})
	if !report.Valid || len(report.Tasks) != 1 || !slices.Contains(report.Tasks[0].States, "TASK_STATE_COMPLETED") {
		t.Errorf("%s with the tasks %v", report.Verdict, report.Tasks)
	}
	for _, finding := range report.Findings {
		if !strings.Contains(printed, "["+finding.Rule) {
			t.Errorf("the saved file has %s, which record did not print:\n%s", finding.Rule, printed)
		}
	}
}

func converseInJS(t *testing.T, url, binding string) []string {
	output, err := exec.CommandContext(t.Context(), "node", agents.Script(t, "client.mjs"), url, binding).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return strings.Fields(string(output))
}

func converseInGo(t *testing.T, url, binding string) (seen []string) {
	ctx := t.Context()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	card, err := agentcard.DefaultResolver.Resolve(ctx, url)
	check(err)
	client, err := a2aclient.NewFromCard(ctx, card,
		a2agrpc.WithGRPCTransport(grpc.WithTransportCredentials(insecure.NewCredentials())),
		a2aclient.WithConfig(a2aclient.Config{PreferredTransports: []a2a.TransportProtocol{a2a.TransportProtocol(binding)}}))
	check(err)
	defer func() { check(client.Destroy()) }()
	note := func(event a2a.Event, err error) {
		check(err)
		switch event := event.(type) {
		case *a2a.Task:
			seen = append(seen, string(event.Status.State))
		case *a2a.TaskStatusUpdateEvent:
			seen = append(seen, string(event.Status.State))
		}
	}

	answer := a2a.NewMessage(a2a.MessageRoleUser, a2a.NewTextPart("42"))
	for event, err := range client.SendStreamingMessage(ctx, &a2a.SendMessageRequest{Message: a2a.NewMessage(a2a.MessageRoleUser, a2a.NewTextPart("ask"))}) {
		note(event, err)
		answer.TaskID = event.TaskInfo().TaskID
	}
	note(client.SendMessage(ctx, &a2a.SendMessageRequest{Message: answer}))
	note(client.GetTask(ctx, &a2a.GetTaskRequest{ID: answer.TaskID}))
	if _, err := client.GetTask(ctx, &a2a.GetTaskRequest{ID: "unknown"}); !errors.Is(err, a2a.ErrTaskNotFound) {
		return append(seen, fmt.Sprint(err))
	}
	return append(seen, "TaskNotFoundError")
}
