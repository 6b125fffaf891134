package core_test

import (
	"encoding/base64"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/goccy/go-json/jsontext"

	"github.com/a2aplayground/a2a-playground/core"
)

func named(file string) core.Options { return core.Options{FileName: file} }

func indented(value string) string {
	formatted := jsontext.Value(value)
	if err := formatted.Indent(jsontext.WithIndent("  ")); err != nil {
		panic(err)
	}
	return string(formatted)
}

func prefixed(prefix, text string) string {
	return prefix + strings.ReplaceAll(text, "\n", "\n"+prefix) + "\n"
}

func block(language, content string) string { return "```" + language + "\n" + content + "\n```\n" }

func TestAJSONFileHoldsNothingElse(t *testing.T) {
	conflict := "<<<<<<< HEAD\n" + aCard + "\n=======\n" + aCard + "\n>>>>>>> main\n"
	expectVerdicts(t, []verdictCase{
		{"a letter before", "x" + aCard, "syntax-error 0", named("card.json")},
		{"a line after", aCard + "\ndone\n", "syntax-error 0", named("dir/CARD.JSON")},
		{"a prompt after", aCard + "dev@box:~$ ", "syntax-error 0", named("card.json")},
		{"a fence around", block("json", aCard), "syntax-error 0", named("card.json")},
		{"colours", vary(aCard, `"name"`, "\x1b[34m\"name\"\x1b[0m"), "syntax-error 0", named("card.json")},
		{"headers", "HTTP/1.1 200 OK\nContent-Type: application/json\n\n" + aCard, "syntax-error 0", named("card.json")},
		{"a conflict of two cards", conflict, "syntax-error 0", named("card.json")},
		{"a conflict in a paste", conflict, "syntax-error 0", core.Options{}},
		{"a bad byte after", aCard + "\n\xff", "not-utf8 0", named("card.json")},
		{"JSON Lines", jsonl(opened, status("COMPLETED")), "", named("run.json")},
		{"a letter before, in a log", "x" + aCard, "", named("card.log")},
		{"two cards in a card's file", aCard + "\n" + aCard, "syntax-error 0", named("agent-card.json")},
		{"a list in a card's file", "[" + aCard + "]", "unknown-document 0", named("agent-card.json")},
		{"a string in a card's file", strconv.Quote(aCard), "unknown-document 0", named(`C:\site\agent.json`)},
	})
}

func TestACardsFileIsAlwaysJudgedAsOne(t *testing.T) {
	for _, text := range []string{"", "Not found", "{}", aMessage, `{"jsonrpc": "2.0", "id": 1, "error": {"code": -32601, "message": "no"}}`} {
		if report := core.Check([]byte(text), named(".well-known/agent-card.json")); report.Valid || !report.HoldsA2A() {
			t.Errorf("%q: %s", text, report.Verdict)
		}
	}
}

func TestAFoldersOtherFilesAreNotA2A(t *testing.T) {
	for name, text := range map[string]string{
		"package.json": `{"name": "p", "version": "1", "description": "d", "url": "https://x.example", "capabilities": {"virtual": true}}`,
		"prompt.txt":   `{{ "skills": "{skills}" }}`,
		"mcp.json":     `{"jsonrpc": "2.0", "method": "tools/list", `,
		"agent.pyc":    "\xa7\r\r\n\x00\x00 context_id: x parts: y",
		"client.py":    "message = " + aMessage,
		"send.sh":      curl + "--json '" + sent(aMessage) + "'",
	} {
		if core.WorthReading(name, []byte(text)) && core.Check([]byte(text), named(name)).HoldsA2A() {
			t.Errorf("%s would be judged", name)
		}
	}
	if !core.WorthReading("run.txt", core.UTF16LE.Encode([]byte(aMessage))) || !core.WorthReading("agent.json", []byte{0}) {
		t.Error("a file that may hold a document would be skipped")
	}
}

func TestAValueCutAnywhereAtItsStartNeverPasses(t *testing.T) {
	task := vary(aTask, `"status"`, `"history": [`+aMessage+`, `+vary(aMessage, "M-1", "M-2")+`], "status"`)
	for _, whole := range []string{aCard, indented(aCard), task, indented(task)} {
		for from := 1; from < len(whole); from++ {
			report := core.Check([]byte(whole[from:]), core.Options{})
			// What is left may be a whole object with a brace too many, which is judged.
			isObject := strings.HasPrefix(strings.TrimSpace(whole[from:]), "{")
			if report.Valid || !isObject && (report.Errors != 1 || report.Documents[0].Type != "Unknown") {
				t.Fatalf("%s, %+v in\n%s", loud(report), report.Documents, whole[from:])
			}
		}
	}
}

func TestACutValueHidesNothingAfterIt(t *testing.T) {
	tail := indented(vary(aTask, `"status"`, `"history": [`+aMessage+`], "status"`))
	tail = tail[strings.Index(tail, `"history"`):]
	faulty := vary(aMessage, "ROLE_USER", "ROLE_X")
	expectVerdicts(t, []verdictCase{
		{name: "in a log", text: tail + "\nINFO got " + faulty, want: "syntax-error 0, unknown-value 1/role"},
		{name: "after a sentence", text: "Here it is:\n" + tail, want: "syntax-error 0"},
		{name: "of a value that is not A2A", text: "  \"pid\": 3\n}\nINFO got " + aMessage},
	})
}

func TestLogsAreReadAsTheyAre(t *testing.T) {
	other := strings.Split(prefixed("client-1  | ", indented(aMessage)), "\n")
	var woven strings.Builder
	for i, line := range strings.SplitAfter(prefixed("agent-1   | ", indented(aTask)), "\n") {
		woven.WriteString(line + other[i] + "\n")
		other[i] = ""
	}
	woven.WriteString(strings.Join(strings.FieldsFunc(strings.Join(other, "\n"), func(r rune) bool { return r == '\n' }), "\n"))
	stream := prefixed("agent-1  | ", sse(opened)) + "db-1     | saved\n" + prefixed("agent-1  | ", sse(status("COMPLETED")))
	for name, c := range map[string]struct {
		text      string
		documents int
	}{
		"two containers at once":  {woven.String(), 2},
		"a stream among others":   {stream, 2},
		"a log amid a stream":     {sse(opened) + "12:00:01 INFO saved\n" + sse(status("COMPLETED")), 2},
		"kubectl with times":      {prefixed("[pod/agent-7d9/app] 2026-01-31T09:30:01.123456789Z ", indented(aTask)), 1},
		"a logger's own bar":      {"info | got " + indented(aTask), 1},
		"a record without level":  {jsonl(`{"at": 1, "note": "up"}`, `{"at": 2, "message": `+aMessage+`}`, `{"span": {"output": `+aTask+`}}`), 2},
		"records in an array":     {`[{"at": 1}, {"at": 2, "got": ` + aMessage + `}]`, 1},
		"a bad byte elsewhere":    {"INFO user \xcd\xcb\xbf\xee\nINFO got " + aMessage, 1},
		"links, titles and modes": {"\x1b]0;title\a\x1b[?25l\x1b(B" + vary(aMessage, `"role"`, "\x1b]8;;http://a\x1b\\\x1b[38:5:2m\x1b[K\"role\"\x1b[m"), 1},
		"chunks as Python bytes":  {"DEBUG chunk: b'data: " + vary(status("WORKING"), "T-1", `\xe4\xb8\xad`) + `\r\n\r\n'`, 1},
	} {
		if report := core.Check([]byte(c.text), core.Options{}); loud(report) != "" || len(report.Documents) != c.documents {
			t.Errorf("%s: %q, %+v in\n%s", name, loud(report), report.Documents, c.text)
		}
	}
	expectVerdicts(t, []verdictCase{{name: "a bad byte in a value", text: "INFO got " + vary(aMessage, "Hello", "\xcd\xcb"), want: "not-utf8 0"}})
}

func TestNoFixDeletesAnotherContainersLines(t *testing.T) {
	text := vary(prefixed("agent-1 | ", indented(vary(aMessage, `"role"`, `"kind": "message", "role"`))), `"message",`+"\n", `"message",`+"\ndb-1 | saved\n")
	if fixed := core.Fix([]byte(text), core.Options{}); !strings.Contains(string(fixed.Text), "db-1 | saved") {
		t.Errorf("fixed to\n%s", fixed.Text)
	}
}

func TestNoBulkFixTouchesCode(t *testing.T) {
	faulty := vary(aMessage, "ROLE_USER", "user")
	for text, file := range map[string]string{
		"message = " + faulty:                         "",
		"post(url, json=" + faulty + ")":              "",
		"post(\n    url,\n    " + faulty + "\n)":      "",
		"body = '" + faulty + "'":                     "",
		"import a2a\n\nmessage=" + faulty:             "",
		block("python", faulty):                       "",
		faulty:                                        "example.py",
		curl + "--json '" + sent(faulty) + "'":        "send.sh",
		"const body = `\n" + faulty + "\n`;":          "",
		"TEXT = \"\"\"\n" + faulty + "\n\"\"\"\nok()": "",
	} {
		if core.Check([]byte(text), named(file)).Valid {
			t.Errorf("the fault was missed in %s", text)
		}
		if fixed := core.Fix([]byte(text), named(file)); string(fixed.Text) != text {
			t.Errorf("rewritten to %s", fixed.Text)
		}
	}
}

func TestElisionsHideOnlyWhatTheyStandFor(t *testing.T) {
	const parts = `[{"text": "Hello"}]`
	faulty := vary(aMessage, "ROLE_USER", "ROLE_X")
	var cases []verdictCase
	for _, elided := range []string{"[...]", "[…]", "[Array]", "...", "[[Object]]", "[{...}]", `[..., {"text": ""}, ...]`, `[{"text": ""} ... {"text": ""}]`} {
		cases = append(cases, verdictCase{name: elided, text: vary(faulty, parts, elided), want: "unknown-value 0/role, elided-json 0"})
	}
	expectVerdicts(t, append(cases,
		verdictCase{name: "members", text: `{"role": "ROLE_USER", "parts": [{"text": ""}], ...}`, want: "elided-json 0"},
		verdictCase{name: "a lack elsewhere", text: `{"role": "ROLE_USER", "parts": [...]}`, want: "missing-member 0/messageId, elided-json 0"},
	))
}

func TestExamplesInMarkdownMayBeShort(t *testing.T) {
	const lacking = `{"role": "ROLE_USER", "parts": [{"text": "Hello"}]}`
	expectVerdicts(t, []verdictCase{
		{name: "unmarked", text: block("json", lacking), want: "missing-member 0/messageId"},
		{name: "a comment", text: block("json", vary(lacking, "]}", "],\n  // and so on\n}"))},
		{name: "a comment before", text: block("jsonc", "// version 1.0\n"+lacking)},
		{name: "a comment before each", text: block("jsonc", "// one\n"+lacking+"\n\n// two\n"+lacking)},
		{name: "dots in code", text: block("js", `const message = { role: "ROLE_USER", parts: [...] };`)},
		{name: "dots", text: block("json", vary(lacking, "}]", "}, ...]"))},
		{name: "dots as a member", text: block("json", vary(lacking, "]}", `], "...": "..."}`))},
		{name: "a comment for the items", text: block("json", vary(aMessage, `{"text": "Hello"}`, "/* parts */"))},
		{name: "stand-ins", text: block("json", vary(aMessage, `{"text": "Hello"}`, `{"raw": "iVBOR..."}, {"url": "<your file>"}`))},
		{name: "dots in a text mark nothing", text: block("json", vary(lacking, "Hello", "Wait...")), want: "missing-member 0/messageId"},
		{name: "a fault beside a comment", text: block("json", "// short\n"+vary(lacking, "}]", "},]")), want: "trailing-comma 0"},
		{name: "members alone", text: block("json", `"role": "ROLE_X",`+"\n"+`"parts": [{"text": ""}], "messageId": "m"`), want: "unknown-value 0/role"},
		{name: "events left out", text: block("", sse(opened)+"...\n\n"+sse("...", status("COMPLETED")))},
		{name: "headers and a body left out", text: block("http", "POST /message:send HTTP/1.1\n"+headers+"...\n\n"+sent(aMessage)+"\n\nHTTP/1.1 200 OK\nContent-Type: application/json\n\n...")},
		{name: "in a sentence", text: "Send `" + vary(aMessage, `{"text": "Hello"}`, "...") + "` first."},
		{name: "an excerpt of a card", text: "# Streams\n" + block("json", `{"name": "A", "capabilities": {"streaming": true}}`)},
		{name: "another protocol's call", text: "# MCP\n" + block("json", call("tools/list", "{}")) + block("json", aMessage)},
		{name: "ignored", text: "<!-- a2a-playground: ignore -->\n\n" + block("json", lacking)},
		{name: "only the next is ignored", text: "{/* a2a-playground: ignore */}\n" + block("json", lacking) + block("json", lacking), want: "missing-member 0/messageId"},
		{name: "one section", text: block("json", finished) + block("sh", "# again") + block("json", opened), want: "terminal-task 1/task/status/state"},
		{name: "two sections", text: block("json", finished) + "## Again\n" + block("json", opened)},
		{name: "an underlined heading", text: block("json", finished) + "Again\n-----\n" + block("json", opened)},
		{"a whole text", vary(lacking, "}]", "}, ...]"), "", core.Options{Abridged: true}},
	})
}

func TestAMissingCloserIsReportedWhereItBelongs(t *testing.T) {
	whole := indented(aCard)
	for at := range len(whole) - 1 {
		if whole[at] != '}' && whole[at] != ']' {
			continue
		}
		text := whole[:at] + whole[at+1:]
		findings := core.Check([]byte(text), core.Options{}).Findings
		if len(findings) != 1 || len(findings[0].Fixes) != 1 {
			t.Fatalf("%+v in\n%s", findings, text)
		}
		if fixed := applyEdits(text, findings[0].Fixes[0].Edits); indented(fixed) != whole {
			t.Errorf("fixed to\n%s", fixed)
		}
	}
}

func TestEachSlipIsNamedByItself(t *testing.T) {
	text := vary(aCard, "true", "True", `"1.0.0",`, `'1.0.0', // ours`, `"refund"]`, `"refund",]`)
	expectVerdicts(t, []verdictCase{{name: "four", text: text, want: "single-quotes 0, json-comment 0, python-literal 0, trailing-comma 0"}})
}

func TestCurlsOptionsAndTheShellsExpansions(t *testing.T) {
	const json = "--json "
	expectVerdicts(t, []verdictCase{
		{name: "options with values", text: "curl -D out.txt --max-redirs 3 -sSm 5 --noproxy '*' https://a.example/message:send -H 'A2A-Version: 1.0' " + json + "'" + sent(aMessage) + "'"},
		{name: "-G", text: "curl -sG https://a.example/tasks -H 'A2A-Version: 1.0' -d pageSize=10 --data-urlencode 'contextId=a b'"},
		{name: "a command in a string", text: curl + json + "'" + vary(sent(aMessage), "M-1", `'$(date "+%s")'`) + "'"},
		{name: "backticks", text: curl + json + "'" + vary(sent(aMessage), "M-1", "'`date +%s`'") + "'"},
		{name: "a variable as a value", text: curl + json + vary(strconv.Quote(sent(aMessage)), "ROLE_USER", "$ROLE", `[{\"text\": \"Hello\"}]`, "${PARTS}")},
		{name: "a here-document", text: curl + json + "@- <<EOF\n" + vary(sent(aMessage), "M-1", `$(printf "%s" 1)`, `"ROLE_USER"`, "$ROLE") + "\nEOF\n"},
		{name: "no expansion in single quotes", text: curl + json + "'" + vary(sent(aMessage), "ROLE_USER", "$ROLE") + "'", want: "unknown-value 0/message/role"},
	})
}

const streamCall = `{"method": "POST", "url": "https://a.example/message:stream", "postData": {"text": "{\"message\": {\"messageId\": \"m\", \"role\": \"ROLE_USER\", \"parts\": [{\"text\": \"\"}]}}"}}`

func streamArchive(content, extra string) string {
	return `{"log": {"entries": [{"request": ` + streamCall + `, "response": {"status": 200, "headers": [{"name": "content-type", "value": "text/event-stream"}], "content": {` +
		content + `}}` + extra + `}]}}`
}

func TestEveryBodyOfAnArchiveIsRead(t *testing.T) {
	whole := sse(opened, status("COMPLETED"))
	text := func(body string) string {
		quoted, _ := jsontext.AppendQuote(nil, body)
		return `"text": ` + string(quoted)
	}
	encoded := func(body string) string {
		return `"encoding": "base64", ` + text(base64.StdEncoding.EncodeToString([]byte(body)))
	}
	messages := `, "_eventSourceMessages": [{"data": ` + strconv.Quote(opened) + `}, {"data": ` + strconv.Quote(status("DONE")) + `}]`
	expectVerdicts(t, []verdictCase{
		{name: "GBK", text: streamArchive(encoded(sse(opened, chunk("a", "\xcd\xcb", ""), status("COMPLETED"))), ""), want: "not-utf8 2"},
		{name: "events one by one", text: streamArchive("", messages), want: "unknown-state 2/statusUpdate/status/state"},
		{name: "a byte order mark", text: streamArchive(text("\ufeff"+whole), "")},
		{name: "unknown fields", text: streamArchive(text("trace: {\"a\": 1}\nevent\n"+strings.ReplaceAll(whole, "\n\n", "\ndata\nx: {}\n\n")), "")},
		{name: "a misspelt field", text: streamArchive(text(sse(opened)+"Data: "+status("COMPLETED")), ""), want: "unprefixed-data 2"},
	})
	for saved, want := range map[string]string{"é€€æ¬¾ ä¸\u0081": "退款 丁", "café": "café", "退款": "退款"} {
		report := core.Check([]byte(streamArchive(text(sse(opened, chunk("a", saved, ""))), "")), core.Options{})
		if snapshot := report.Tasks[0].Snapshot; !strings.Contains(snapshot, want) {
			t.Errorf("%s gave %s", saved, snapshot)
		}
	}
}

func TestAChunkMayEndAnywhere(t *testing.T) {
	body := sse(opened, chunk("a", "退款", ""), status("COMPLETED"))
	const head = "HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n"
	chunked := func(body string, at int) string {
		return fmt.Sprintf("%s%x\r\n%s\r\n%x;a=b\r\n%s\r\n0\r\n\r\n", head, at, body[:at], len(body)-at, body[at:])
	}
	// An editor turns the CRLF inside a chunk into LF, so that its size is no longer true.
	withCRLF := strings.ReplaceAll(body, "\n", "\r\n")
	texts := []string{strings.ReplaceAll(chunked(withCRLF, len(opened)+len("data: \r\n\r\n")), "\r\n", "\n")}
	for at := 1; at < len(body); at++ {
		texts = append(texts, chunked(body, at))
	}
	for _, text := range texts {
		if report := core.Check([]byte(text), core.Options{}); loud(report) != "" || len(report.Documents) != 3 {
			t.Fatalf("%q in %q", loud(report), text)
		}
	}
}

// traced writes a block as curl --trace-ascii does.
func traced(title, data string) string {
	out := fmt.Sprintf("%s, %d bytes (%#x)\n", title, len(data), len(data))
	for at := 0; at < len(data); {
		row, _, _ := strings.Cut(data[at:], "\r\n")
		size := len(row) + len("\r\n")
		if len(row) > 64 {
			row, size = row[:64], 64
		}
		out += fmt.Sprintf("%04x: %s\n", at, strings.ReplaceAll(row, "\n", "."))
		at += size
	}
	return out
}

func TestATraceIsReadWhereverItsRowsEnd(t *testing.T) {
	for padding := range 64 {
		events := sse(opened, vary(chunk("a", strings.Repeat("x", padding), ""), "}]", `}, {"data": {"price": 19.5}}]`), status("COMPLETED"))
		trace := "== Info: Connected\n" + traced("=> Send header", "POST /message:stream HTTP/1.1\r\n"+headers+"\r\n") + traced("=> Send data", sent(aMessage)) +
			traced("<= Recv header", "HTTP/2 200\r\n") + traced("<= Recv header", "content-type: text/event-stream\r\n") + traced("<= Recv header", "\r\n") +
			traced("<= Recv SSL data", "....") + traced("<= Recv data", events) + events + "== Info: Connection #0 left intact\n"
		for _, text := range []string{trace, strings.ReplaceAll(trace, " \n", "\n"), strings.ReplaceAll(trace, "\n", "  \r")} {
			report := core.Check([]byte(text), core.Options{})
			if loud(report) != "" || len(report.Documents) != 4 || !strings.Contains(report.Tasks[0].Snapshot, "19.5") {
				t.Fatalf("%q, %+v in\n%s", loud(report), report.Documents, text)
			}
		}
	}
}

func TestABareStatusIsNamedAsOne(t *testing.T) {
	for _, text := range []string{`{"state": "TASK_STATE_WORKING"}`, `{"state": "completed"}`, `{"state": "input-required", "timestamp": "2026-01-31T09:30:00Z"}`} {
		if report := core.Check([]byte(text), core.Options{}); report.Documents[0].Type != "TaskStatus" {
			t.Errorf("%s: %s", text, report.TakenFor)
		}
	}
}

func TestAnMCPCallIsNotSurelyA2A(t *testing.T) {
	mcp := core.Check([]byte(call("tasks/get", `{"taskId": "t"}`)), core.Options{})
	a2a := core.Check([]byte(call("tasks/get", `{"id": "t"}`)), core.Options{})
	if mcp.HoldsA2A() || mcp.Valid || !a2a.HoldsA2A() {
		t.Errorf("MCP: %s\nA2A: %s", mcp.Verdict, a2a.Verdict)
	}
}
