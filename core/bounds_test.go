package core_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/wire"
)

func numbered(count int, format, separator string) string {
	items := make([]string, count)
	for i := range items {
		items[i] = fmt.Sprintf(format, i)
	}
	return strings.Join(items, separator)
}

func TestAFindingQuotesLittleOfALongValue(t *testing.T) {
	long := strings.Repeat("x", 100_000)
	history := numbered(900, `{"messageId": "m%d", "role": "ROLE_USER", "taskId": "other", "parts": [{"text": "a"}]}`, ",")
	for name, text := range map[string]string{
		"id":  `{"id": "` + long + `", "status": {"state": "TASK_STATE_WORKING"}, "history": [` + history + `]}`,
		"key": cardWith(`"securitySchemes": {"` + long + `": {"apiKeySecurityScheme": {` + numbered(900, `"odd%d": 1`, ",") + `}}}`),
	} {
		report := core.Check([]byte(text), core.Options{})
		if size := len(wire.Append(nil, report)); len(report.Findings) < 900 || size > 10*len(text)+1<<20 {
			t.Errorf("a long %s: %d findings in %d bytes", name, len(report.Findings), size)
		}
	}
}

func allocatedBy(run func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	run()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

// Allocation stands in for time, which a test cannot measure steadily.
func TestCostGrowsWithTheInputAndNoFaster(t *testing.T) {
	const request = "POST / HTTP/1.1\nA2A-Version: 1.0\nContent-Type: application/json\n\n" +
		`{"jsonrpc": "2.0", "id": 1, "method": "SendMessage", "params": {"tenant": "z", "message": {"messageId": "m%d", "role": "ROLE_USER", "parts": [{"text": "a"}]}}}`
	for name, write := range map[string]func(count int) (text, card string){
		"required extensions": func(n int) (string, string) {
			extensions := numbered(n, `{"uri": "https://e.dev/%d", "required": true}`, ",")
			return numbered(n, request, "\n\n"), `{"supportedInterfaces": [], "name": "A", "capabilities": {"extensions": [` + extensions + `]}}`
		},
		"tenants": func(n int) (string, string) {
			interfaces := numbered(n, `{"url": "https://a.dev/", "protocolBinding": "JSONRPC", "protocolVersion": "1.0", "tenant": "t%d"}`, ",")
			return numbered(n, request, "\n\n"), `{"supportedInterfaces": [` + interfaces + `], "name": "A"}`
		},
		"open objects": func(n int) (string, string) { return strings.Repeat("{\n", 20*n), aCard },
		"open events":  func(n int) (string, string) { return strings.Repeat("data: {\n", 20*n), aCard },
	} {
		cost := func(count int) uint64 {
			text, card := write(count)
			return allocatedBy(func() { core.Check([]byte(text), core.Options{Card: []byte(card)}) })
		}
		if small, large := cost(1000), cost(8000); large > 16*small {
			t.Errorf("%s: eight times the input allocates %d bytes after %d", name, large, small)
		}
	}
}

func TestAnswersToVeryManyOpenCallsGetNoFalseError(t *testing.T) {
	const count = 12_000
	calls := numbered(count, `{"jsonrpc": "2.0", "id": %d, "method": "GetTask", "params": {"id": "t"}}`, "\n")
	answers := numbered(count, `{"jsonrpc": "2.0", "id": %d, "result": {"id": "t", "contextId": "c", "status": {"state": "TASK_STATE_WORKING"}}}`, "\n")
	if report := core.Check([]byte(calls+"\n"+answers), core.Options{Strict: true}); !report.Passed || len(report.Documents) != 2*count {
		t.Error(report.Verdict)
	}
}
