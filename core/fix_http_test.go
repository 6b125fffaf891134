package core_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core"
)

func withLength(head, body string) string {
	return fmt.Sprintf("%s\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s\r\n", head, len(body), body)
}

func harRequest(headers, body string) string {
	return fmt.Sprintf(`{"log": {"entries": [{"request": {"method": "POST", "url": "https://a.test/", "headers": [%s{"name": "Content-Length", "value": "%d"}], "postData": {"mimeType": "application/json", "text": %s}}}]}}`,
		headers, len(body), strconv.Quote(body))
}

func TestUpgradeCarriesTheHeadsAlong(t *testing.T) {
	oldRequest := call("message/send", sent(anOldMessage))
	oldTask := `{"kind": "task", "id": "T-1", "contextId": "C-1", "status": {"state": "completed"}}`
	for name, c := range map[string][2]string{
		"an exchange": {
			withLength("POST / HTTP/1.1\r\nX-A2A-Extensions: urn:a", oldRequest) + withLength("HTTP/1.1 200 OK", result(oldTask)),
			withLength("POST / HTTP/1.1\r\nA2A-Version: 1.0\r\nA2A-Extensions: urn:a", aRequest) + withLength("HTTP/1.1 200 OK", result(finished)),
		},
		"a HAR file": {harRequest("", oldRequest), harRequest(`{"name": "A2A-Version", "value": "1.0"}, `, aRequest)},
		"curl": {
			"curl https://a.test --json '" + oldRequest + "'",
			`curl -H "A2A-Version: 1.0" https://a.test --json '` + aRequest + "'",
		},
		"a route":             {"GET /a2a/v1/tasks/T-1?historyLength=1 HTTP/1.1\nHost: a\n", "GET /a2a/tasks/T-1?historyLength=1 HTTP/1.1\nA2A-Version: 1.0\nHost: a\n"},
		"the extended card":   {"GET /v1/card HTTP/1.1\nA2A-Version: 0.3\n", "GET /extendedAgentCard HTTP/1.1\nA2A-Version: 1.0\n"},
		"a version in a path": {"GET /v1/tasks/T-1?A2A-Version=0.3 HTTP/1.1\n", "GET /tasks/T-1?A2A-Version=1.0 HTTP/1.1\n"},
		"a base of 1.0":       {"GET /v1/tasks/T-1 HTTP/1.1\nA2A-Version: 1.0\n", "GET /v1/tasks/T-1 HTTP/1.1\nA2A-Version: 1.0\n"},
		"a push notification": {withLength("POST /v1/tasks HTTP/1.1", oldTask), withLength("POST /v1/tasks HTTP/1.1", finished)},
	} {
		got := core.Upgrade([]byte(c[0]), none)
		if string(got.Text) != c[1] || len(got.Notes) > 0 {
			t.Errorf("%s: got\n%s\nnot\n%s\nwith the notes %q", name, got.Text, c[1], got.Notes)
		}
	}
}

func TestUpgradeAsksForTheHeaderThatItCannotAdd(t *testing.T) {
	notes := core.Upgrade([]byte(call("message/send", sent(anOldMessage))), none).Notes
	if len(notes) != 1 || !strings.Contains(notes[0], "A2A-Version: 1.0") {
		t.Errorf("the notes are %q", notes)
	}
}

func TestUpgradeLeavesTheHeadOfABodyThatStays(t *testing.T) {
	body := call("message/send", sent(anOldMessage))
	chunked := fmt.Sprintf("POST / HTTP/1.1\r\nA2A-Version: 0.3\r\nTransfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n0\r\n\r\n", len(body), body)
	if got := core.Upgrade([]byte(chunked), none); got.Changed || len(got.Notes) != 1 {
		t.Errorf("got\n%s\nwith the notes %q", got.Text, got.Notes)
	}
}

func TestFixKeepsTheContentLengthTrue(t *testing.T) {
	const head = "POST / HTTP/1.1\r\nA2A-Version: 1.0"
	faulty := vary(aRequest, "ROLE_USER", "user", "}]", "},]")
	if got := core.Fix([]byte(withLength(head, faulty)), none); string(got.Text) != withLength(head, aRequest) {
		t.Errorf("got\n%s", got.Text)
	}
}
