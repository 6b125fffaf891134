package core_test

import (
	"encoding/base64"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core"
)

func sent(message string) string { return `{"message": ` + message + `}` }

func har(body, encoding string) string {
	return `{"log": {"entries": [
	{"request": {"method": "GET", "url": "https://chat.example/app.js"}, "response": {"status": 200, "content": {"text": "let a = {messageId: 1}"}}},
	{"request": {"method": "POST", "url": "https://chat.example/mcp", "postData": {"text": "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"tools/list\"}"}},
	 "response": {"status": 200, "content": {"text": "{\"jsonrpc\":\"2.0\",\"id\":1,\"error\":{\"code\":-32601,\"message\":\"\"}}"}}},
	{"request": {"method": "POST", "url": "https://chat.example/message:send", "postData": {"text": ` + strconv.Quote(body) + encoding + `}}, "response": {"status": 0}}]}}`
}

const (
	headers = "A2A-Version: 1.0\r\nContent-Type: application/json\r\n"
	curl    = "$ curl -sX POST https://refund.example/message:send \\\n  -H 'A2A-Version: 1.0' "
	meter   = "\r100  1044    0   835  100   209   1136    284 --:--:-- --:--:-- --:--:--  1420"
)

// pasteForms wrap a message. Fixed is false where an edit cannot be carried back into the paste.
var pasteForms = []struct {
	name, form string
	fixed      bool
	wrap       func(string) string
}{
	{"plain", "json", true, func(m string) string { return m }},
	{"byte order mark", "json", true, func(m string) string { return "\ufeff" + m }},
	{"array", "array", true, func(m string) string { return "[\n" + m + "\n]" }},
	{"string", "string", true, strconv.Quote},
	{"string in a string", "string", true, func(m string) string { return strconv.Quote(strconv.Quote(m)) }},
	{"fence", "markdown", true, func(m string) string { return "See:\n```js\nlet a = {b: 1}\n```\n  ~~~json\n  " + m + "\n  ~~~\nWhy?" }},
	{"log", "text", true, func(m string) string { return "[INFO] {pid=3} up\n[2026-01-31] got {\"n\": 1} and " + m + " in 3 ms\n" }},
	{"coloured log", "text", true, func(m string) string { return "\x1b[32mINFO\x1b[0m " + vary(m, `"role"`, "\x1b[1;34m\"role\"\x1b[0m") }},
	{"logfmt", "text", true, func(m string) string { return "level=info msg=" + strconv.Quote("got "+m) + " took=3ms" }},
	{"JSON log", "text", true, func(m string) string {
		return jsonl(`{"level":30,"msg":"up"}`, `{"level":30,"msg":"got","body":`+m+`}`)
	}},
	{"docker's log file", "text", true, func(m string) string { return `{"log":` + strconv.Quote(m+"\n") + `,"stream":"stdout","time":"x"}` }},
	{"prefix on every line", "text", true, func(m string) string {
		return "web-1 | 09:30:01.9 got {\nweb-1 | 09:30:01.10   " + vary(m[1:], ", ", ",\nweb-1 | 09:30:02.1   ") + "\nweb-1 | 09:30:03.0 done\n"
	}},
	{"Markdown quote", "text", true, func(m string) string { return "> {\n> " + vary(m[1:], ", ", ",\n> ") }},
	{"Python bytes in a log", "text", true, func(m string) string {
		return "DEBUG body=b'" + vary(m, "Hello", `caf\xc3\xa9 it\'s \\"so\\"`) + "' ok"
	}},
	{"shell prompt after it", "text", true, func(m string) string { return m + "dev@box:~$ " }},
	{"raw HTTP", "http", true, func(m string) string { return "POST /message:send HTTP/1.1\r\n" + headers + "\r\n" + sent(m) }},
	{"chunked HTTP", "http", false, func(m string) string {
		return fmt.Sprintf("POST /message:send HTTP/1.1\r\n%sTransfer-Encoding: chunked\r\n\r\n5\r\n%s\r\n%x\r\n%s\r\n0\r\n\r\n", headers, sent(m)[:5], len(sent(m))-5, sent(m)[5:])
	}},
	{"curl, single quotes", "curl", true, func(m string) string { return curl + "--json '" + sent(m) + "' | jq ." }},
	{"curl, double quotes", "curl", true, func(m string) string { return curl + "--json " + strconv.Quote(sent(m)) }},
	{"curl from a browser", "curl", true, func(m string) string {
		return curl + "-H 'content-type: application/json' --data-raw $'" + vary(sent(m), "Hello", `it\'s\u0021`) + "'"
	}},
	{"curl with prompts", "curl", true, func(m string) string {
		return curl + "\\\n> --json '" + vary(sent(m), ", ", ",\n> ") + "'"
	}},
	{"curl with cat", "curl", true, func(m string) string { return curl + "--json \"$(cat <<EOF\n" + sent(m) + "\nEOF\n)\"\n" }},
	{"curl for cmd.exe", "curl", true, func(m string) string {
		return "curl ^\"https://a.example/message:send^\" ^\r\n  -H ^\"A2A-Version: 1.0^\" ^\r\n  --json ^\"" + strings.NewReplacer(`"`, `^\^"`, "{", "^{").Replace(sent(m)) + `^"`
	}},
	{"curl for PowerShell 5", "curl", true, func(m string) string {
		return vary(curl, "curl", "curl.exe") + "--json '" + strings.ReplaceAll(sent(m), `"`, `\"`) + "'"
	}},
	{"curl after other calls", "curl", true, func(m string) string {
		return "$ curl https://a.example/health\n{\"ok\": true}\n$ curl https://id.example/token -d grant_type=x\n" + curl + "--json '" + sent(m) + "'"
	}},
	{"curl with a here-document", "curl", true, func(m string) string { return curl + "--json @- <<EOF\n" + sent(m) + "\nEOF\n" }},
	{"curl -v with a meter", "curl-output", true, func(m string) string {
		return "  % Total    % Received % Xferd  Average Speed\n* Connected\n> POST /message:send HTTP/2\r\n> a2a-version: 1.0\r\n> content-type: application/json\r\n> \r\n} [9 bytes data] \n" +
			sent(m)[:9] + meter + sent(m)[9:] + "* Connection #0 to host refund.example left intact\n"
	}},
	{"compose", "text", true, func(m string) string {
		return "db-1  | up\n" + prefixed("web-1 | ", vary(m, ", ", ",\n")) + "db-1  | saved\n"
	}},
	{"fetch", "fetch", true, func(m string) string {
		return `await fetch("https://a.example/message:send", {` + "\n" + `"headers": {"a2a-version": "1.0", "content-type": "application/json"},` +
			`"body": ` + strconv.Quote(sent(m)) + `, "method": "POST"});`
	}},
	{"PowerShell from a browser", "powershell", true, func(m string) string {
		return "$session = New-Object WebRequestSession\nInvoke-WebRequest -UseBasicParsing -Uri \"https://a.example/message:send\" `\n-Method \"POST\" `\n" +
			"-WebSession $session `\n-Headers @{\n\"a2a-version\"=\"1.0\"\n  \"accept\"=\"*/*\"\n} `\n-ContentType \"application/json\" `\n" +
			"-Body ([System.Text.Encoding]::UTF8.GetBytes(\"" + strings.NewReplacer(`"`, "`\"", "Hello", "$([char]55357)$([char]56832)").Replace(sent(m)) + `"))`
	}},
	{"PowerShell by hand", "powershell", true, func(m string) string {
		return "PS C:\\> Invoke-RestMethod https://a.example/message:send -Method Post -Headers @{'A2A-Version' = '1.0'; Accept = '*/*'} " +
			"-ContentType application/json -Body '" + vary(sent(m), "Hello", "it''s") + "' | ConvertTo-Json"
	}},
	{"HAR", "har", true, func(m string) string { return har(sent(m), "") }},
	{"HAR in base64", "har", false, func(m string) string {
		return har(base64.StdEncoding.EncodeToString([]byte(sent(m))), `, "encoding": "base64"`)
	}},
}

func TestEveryFormGivesTheSameVerdict(t *testing.T) {
	faulty := vary(aMessage, "ROLE_USER", "user")
	for _, form := range pasteForms {
		t.Run(form.name, func(t *testing.T) {
			good := core.Check([]byte(form.wrap(aMessage)), core.Options{})
			if loud(good) != "" || len(good.Documents) != 1 || good.Form != form.form {
				t.Errorf("valid: %s, %+v, %q", good.Form, good.Documents, loud(good))
			}
			text := form.wrap(faulty)
			bad := core.Check([]byte(text), core.Options{})
			if bad.Errors+bad.Warnings != 1 || !strings.HasSuffix(bad.Findings[0].Pointer, "/role") {
				t.Fatalf("faulty: %q", loud(bad))
			}
			if mark := marked(text, bad.Findings[0].Range); strings.Trim(mark, "\"\\^`") != "user" && !strings.Contains(form.name, "base64") {
				t.Errorf("marked %q", mark)
			}
			want := text
			if form.fixed {
				want = form.wrap(aMessage)
			}
			if got := string(core.Fix([]byte(text), core.Options{}).Text); got != want {
				t.Errorf("fixed to\n%s\nnot\n%s", got, want)
			}
		})
	}
}

func TestStreamsAreFramedAsTheStandardSays(t *testing.T) {
	whole := sse(opened, status("COMPLETED"))
	expectVerdicts(t, []verdictCase{
		{name: "CR", text: strings.ReplaceAll(whole, "\n", "\r")},
		{name: "CRLF", text: strings.ReplaceAll(whole, "\n", "\r\n")},
		{name: "comments and fields", text: ": hi\nretry: 5\n\n" + strings.ReplaceAll(whole, "data: ", "id: 1\nx-odd: 2\n: ping\ndata:")},
		{name: "empty data", text: sse(opened) + "data:\n\n" + sse(status("COMPLETED"))},
		{name: "data over lines", text: strings.ReplaceAll(whole, `, "`, ",\ndata: \"")},
		{name: "indented", text: "Got:\n\n    " + strings.ReplaceAll(whole, "\n", "\n    ")},
		{name: "two streams in a row", text: whole + strings.ReplaceAll(whole, "T-1", "T-2")},
		{"a broken event spares the rest", sse(opened, `{"statusUpdate": {"ta`, status("DONE")), "syntax-error 1, unknown-state 2/statusUpdate/status/state", core.Options{}},
		{"no line breaks at all", "data: " + opened + status("COMPLETED"), "unseparated-events 1", core.Options{}},
		{"[DONE] without a blank line", "data: " + finished + "\ndata: [DONE]", "unseparated-events 1, done-marker 1", core.Options{}},
		{"a broken event with a tail", sse(opened, `{"a" 1}😀`, status("FAILED")), "syntax-error 1", core.Options{}},
		{"a Python event", sse(opened, strings.ReplaceAll(status("COMPLETED"), `"`, "'")), "python-literal 1", core.Options{}},
		{"another API's stream", sse(`{"choices": []}`, `{"choices": []}`, "[DONE]"), "unknown-document 0", core.Options{}},
	})
}

func TestBrokenTextGetsOneFinding(t *testing.T) {
	for name, c := range map[string]struct{ text, rule, mark string }{
		"blank":               {" \n", "empty-input", ""},
		"prose":               {"hello {there}\nbye", "unknown-document", "hello {there}"},
		"other JSON":          {`{"name": "a", "version": "1", "description": "b"}`, "unknown-document", "{"},
		"other JSON Lines":    {jsonl(`{"a": 1}`, `{"a": 2}`), "unknown-document", "{"},
		"cut off":             {aCard[:300], "syntax-error", ""},
		"no colon":            {vary(aCard, `"version":`, `"version"`), "syntax-error", `"`},
		"open string":         {vary(aCard, `helper"`, `helper`), "syntax-error", "\n"},
		"brace too many":      {aCard + "}", "syntax-error", "}"},
		"closed early":        {vary(aCard, "true}", "true}}"), "syntax-error", ","},
		"brace too few":       {vary(aCard, "true}", "true"), "syntax-error", ""},
		"no opening brace":    {aCard[1:], "syntax-error", `"name": "Refund helper",`},
		"text after it":       {aMessage + " oops", "syntax-error", "oops"},
		"half a character":    {vary(aMessage, "Hello", `\ud83d`), "syntax-error", `\`},
		"bad escape":          {vary(aMessage, "Hello", `\u12G4`), "syntax-error", "G"},
		"bad literal":         {vary(aCard, "true", "tru"), "syntax-error", "}"},
		"only another API":    {"curl https://a.example/health", "unknown-document", "curl https://a.example/health"},
		"cut off in a log":    {"INFO " + aMessage[:40] + "\nINFO done\n", "syntax-error", "I"},
		"GBK":                 {vary(aMessage, "Hello", "\xcd\xcb\xbf\xee"), "not-utf8", ""},
		"unmarked UTF-16":     {"{\x00}\x00", "not-utf8", ""},
		"a million levels":    {strings.Repeat("[", 1_000_000), "too-deep", "["},
		"past the size limit": {strings.Repeat(" ", core.MaxInput+1), "too-large", ""},
	} {
		report := core.Check([]byte(c.text), core.Options{})
		if len(report.Findings) != 1 || report.Findings[0].Rule != c.rule || marked(c.text, report.Findings[0].Range) != c.mark || len(report.Documents) != 1 {
			t.Errorf("%s: %+v", name, report.Findings)
		}
	}
}

func TestAnEventCutAnywhereHidesNoOther(t *testing.T) {
	whole := vary(chunk("a", "x", ""), `[{"text": "x"}]`, `[{"text": "x"}, {"data": [1, true]}]`)
	faulty := vary(status("WORKING"), "WORKING", "BUSY")
	for _, frame := range []string{"%s\n", "%s\r\n", "%s\r", "%s\n\n", "  %s\n", "12:00:01 INFO got %s\n", "data: %s\n\n"} {
		for size := len(`{"artifactUpdate": {"taskId": "T-1", "contextId"`); size < len(whole); size++ {
			for _, rest := range [][]string{{faulty}, {faulty, status("COMPLETED")}} {
				var paste string
				for _, event := range append([]string{opened, whole[:size]}, rest...) {
					paste += fmt.Sprintf(frame, event)
				}
				report := core.Check([]byte(paste), core.Options{})
				if got := loud(report); !strings.Contains(got, "syntax-error 1") || !strings.Contains(got, " 2/statusUpdate/status/state") {
					t.Errorf("got %q in %q", got, paste)
				}
			}
		}
	}
}

func TestAMessageOnALineOfItsOwnStaysInItsTask(t *testing.T) {
	task := func(history string) string {
		return `{"id": "T-1", "contextId": "C-1", "status": {"state": "TASK_STATE_WORKING"}, "history": [` + history + "}"
	}
	line := func(id string) string {
		return `{"messageId": "` + id + `", "role": "ROLE_USER", "parts": [{"text": "x"}]}`
	}
	expectVerdicts(t, []verdictCase{
		{name: "missing comma", text: task("\n  " + line("1") + "\n  " + line("2") + "\n]"), want: "missing-comma 0"},
		{name: "trailing comma", text: task("\n" + line("1") + ",\n]"), want: "trailing-comma 0"},
		{name: "fault further on", text: task("\n" + line("1") + "\n],"), want: "trailing-comma 0"},
	})
}

func TestNearJSONIsNamedAndStillChecked(t *testing.T) {
	for _, c := range []struct{ text, rule string }{
		{vary(strings.ReplaceAll(aCard, `"`, "'"), "true}", "True,}, # why", "# why,", "# why"), "python-literal"},
		{vary(strings.ReplaceAll(aCard, `"`, "'"), "the refund ", "the '\n    'refund ", "true", "True", "['refund']", "('refund',)"), "python-literal"},
		{vary(aCard, `"streaming"`, "streaming", `"refund"]`, `'refund',]`), "javascript-literal"},
		{"// ours\n" + aCard + " /* end */", "json-comment"},
		{vary(aCard, `"Finds the rule."`, "“Finds the rule.”"), "curly-quotes"},
		{vary(aCard, `"1.0.0",`, `"1.0.0"，`, `"name": `, `"name"： `), "full-width-punctuation"},
		{"\u00a0" + strings.ReplaceAll(aCard, "  ", "\u00a0\u00a0"), "no-break-space"},
		{vary(aCard, `"1.0.0",`, `"1.0.0"`, `helper",`, `helper"`), "missing-comma"},
	} {
		report := core.Check([]byte(c.text), core.Options{})
		if loud(report) != c.rule+" 0" || !strings.HasSuffix(report.Verdict, "the content passes.") {
			t.Errorf("%s: %q, %s", c.rule, loud(report), report.Verdict)
		}
		if got := loud(core.Check([]byte(vary(c.text, "JSONRPC", "rpc")), core.Options{})); !strings.Contains(got, "unknown-binding") {
			t.Errorf("%s: the content was not checked: %q", c.rule, got)
		}
		if got := strings.TrimSpace(string(core.Fix([]byte(c.text), core.Options{}).Text)); got != aCard {
			t.Errorf("%s: fixed to %s", c.rule, got)
		}
	}
}

func TestPositionsCountUTF16UnitsAndEveryLineEnding(t *testing.T) {
	text := "{\r\"messageId\": \"😀退\",\r\n\"parts\": [{\"text\": \"😀\"}], \"role\": 7}"
	got := core.Check([]byte(text), core.Options{}).Findings[0].Range
	if want := (core.Range{Line: 3, Column: 36, EndLine: 3, EndColumn: 37, From: 58, To: 59, ByteFrom: 64, ByteTo: 65}); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestFilesKeepTheirEncoding(t *testing.T) {
	const text = "{\"a\": \"退😀\"}\r\n"
	for _, encoding := range []core.Encoding{core.UTF8, core.UTF8BOM, core.UTF16LE, core.UTF16BE} {
		if got, found := core.Decode(encoding.Encode([]byte(text))); string(got) != text || found != encoding {
			t.Errorf("%d: %q as %d", encoding, got, found)
		}
	}
	if got, _ := core.Decode([]byte("\xff\xfe{\x00\x00\xd8}\x00")); core.Unreadable(got, core.English) == "" {
		t.Errorf("half a character was read as %q", got)
	}
}
