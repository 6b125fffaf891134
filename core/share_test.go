package core_test

import (
	"encoding/base64"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core"
)

const (
	secret      = "Zq7mNotAReal1"
	sharedCall  = `{"jsonrpc": "2.0", "id": 1, "method": "SendMessage", "params": {"message": {"messageId": "M-1", "role": "ROLE_USER", "parts": [{"text": "Hi"}]}}}`
	sharedTask  = `{"id": "T-1", "contextId": "C-1", "status": {"state": "TASK_STATE_COMPLETED"}, "metadata": {"apiKey": "` + secret + `"}}`
	sharedHeads = "POST /a2a HTTP/1.1\r\nA2A-Version: 1.0\r\nContent-Type: application/json\r\n"
)

func rulesBroken(report *core.Report) string {
	var rules []string
	for _, document := range report.Documents {
		rules = append(rules, document.Type)
	}
	for _, f := range report.Findings {
		if f.Severity != "info" {
			rules = append(rules, f.Rule+f.Pointer)
		}
	}
	slices.Sort(rules)
	return strings.Join(rules, " ")
}

func TestNoSecretIsShared(t *testing.T) {
	inChunks := "11\r\n" + sharedTask[:0x11] + "\r\n" + strconv.FormatInt(int64(len(sharedTask)-0x11-8), 16) + "\r\n" + sharedTask[0x11:len(sharedTask)-8] +
		"\r\n8\r\n" + sharedTask[len(sharedTask)-8:] + "\r\n0\r\n\r\n"
	har := func(request, content string) string {
		return `{"log": {"comment": "§", "pages": [{"title": "§"}], "entries": [
		{"request": {"method": "POST", "url": "https://id.example/login", "postData": {"text": "pin=§"}}, "response": {"status": 200}},
		{"_initiator": "§", "request": {"method": "GET", "url": "https://a.example/tasks/T-1?member=§", "cookies": [{"name": "a", "value": "§"}],
			"queryString": [{"name": "member", "value": "§"}], "headers": [{"name": "A2A-Version", "value": "1.0"}, ` + request + `]},
		"response": {"status": 200, "headers": [{"name": "Content-Type", "value": "application/json"}], "content": ` + content + "}}]}}"
	}
	for name, paste := range map[string]string{
		"Postman's curl":           "curl --location 'https://a.example/a2a' \\\n--header 'Authorization: Api-Key §' \\\n--header 'Content-Type: application/json' --data '" + sharedCall + "'",
		"curl's options":           "TOKEN=§\ncurl -u ann:§ -b sid=§ --pass § --proxy http://u:§@p 'https://u:§@a.example/a2a?m=§&§#§' --json '" + sharedCall + "' # §",
		"an unknown scheme":        sharedHeads + "Authorization: § trailing\r\nX-Gate: §\r\nCookie: §\r\n§: x\r\n\r\n" + sharedCall,
		"a wrapped header":         "GET /tasks/T-1 HTTP/1.1\nA2A-Version: 1.0\nAuthorization: Bearer abc\n§\n",
		"a prefixed log":           "agent-1  | DEBUG Authorization: SSWS §\nagent-1  | " + sharedCall + "\n",
		"another container":        "a-1  | {\nb-1  | login §\na-1  | " + sharedCall[1:] + "\n",
		"Node's rawHeaders":        "rawHeaders: [\n  'X-API-Key',\n  '§'\n]\n" + sharedCall + "\n",
		"colours":                  "\x1b[36mapi_key\x1b[0m=\x1b[35m§\x1b[0m\n" + sharedCall + "\n",
		"both ends of a line":      "INFO § sent " + sharedCall + " with §\n",
		"a log record":             `{"level": "info", "msg": "§", "x": "§", "body": ` + strconv.Quote(sharedCall) + "}",
		"a list of records":        "[" + sharedCall + `, {"level": "info", "msg": "§", "sent": ` + sharedCall + "}]",
		"foreign JSON":             `{"pin": "§"}` + "\n" + sharedCall,
		"Markdown":                 "# §\n\nUse §.\n\n```sh\nexport K=§\n```\n\n```json\n" + sharedCall + "\n```\n",
		"code":                     "key = '§'\nbody = " + sharedCall + "\n",
		"a token request":          "POST /token HTTP/1.1\n\nx=§\nHTTP/1.1 200 OK\n\n{\"t\": \"§\"}\n" + sharedHeads + "\r\n" + sharedCall,
		"only another service":     "POST /hooks/§ HTTP/1.1\n\n{\"pin\": \"§\"}\nHTTP/1.1 200 OK\n\n{\"t\": \"§\"}\n",
		"an SDK's error":           "login '§'\na2a.client.errors.A2AClientTimeoutError: Client Request timed out for '§'\nnext '§'\n",
		"a stream's other lines":   "data: {\"task\": " + sharedTask + "}\nid: §\n: §\nnote: \"§\"\n\n",
		"a chunked body":           "HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nTransfer-Encoding: chunked\r\n\r\n" + inChunks,
		"a plain body":             "HTTP/1.1 401 Unauthorized\nContent-Type: text/plain\n\nBad key §\n§",
		"a web page":               "HTTP/1.1 502 Bad Gateway\nContent-Type: text/html\n\n<html><title>502</title><input value=\"§\">",
		"a broken document":        sharedTask[:len(sharedTask)-3],
		"a document without start": sharedTask[14:],
		"a Python literal":         "got {'id': 'T-1', 'contextId': 'C-1', 'status': {'state': 'TASK_STATE_WORKING'}, 'metadata': {'token': '§'}}",
		"a webhook":                `{"taskId": "T-1", "url": "https://hook.example/services/§?a=§"}`,
		"a push notification":      "POST /hooks/§ HTTP/1.1\nContent-Type: application/a2a+json\n\n{\"task\": " + sharedTask + "}",
		"an echo of the key":       `{"jsonrpc": "2.0", "id": 0, "error": {"code": -32603, "message": "bad key §."}}` + "\n" + sharedHeads + "X-Api-Key: §\r\n\r\n" + sharedCall,
		"an echo of a gate's key":  sharedHeads + "X-Gate-Key: §\r\n\r\n" + sharedCall + `{"jsonrpc": "2.0", "id": 1, "error": {"code": -32603, "message": "无效§。"}}`,
		"a Chinese name":           strings.Replace(sharedTask, "apiKey", "数据库密码", 1),
		"a Chinese sentence":       strings.Replace(sharedCall, "Hi", "我的密钥：§，请查询", 1),
		"a list of pairs":          strings.Replace(sharedTask, `"apiKey": "`+secret+`"`, `"headers": [["x-api-key", "§"]]`, 1),
		"a HAR file":               har(`{"name": "X-Gate", "value": "§"}`, `{"text": `+strconv.Quote(sharedTask)+"}"),
		"a HAR body in base64":     har(`{"name": "Accept", "value": "*/*"}`, `{"encoding": "base64", "text": "`+base64.StdEncoding.EncodeToString([]byte(sharedTask))+`"}`),
		"nothing of A2A":           "my key is §",
	} {
		paste = strings.ReplaceAll(paste, "§", secret)
		masked := core.Mask([]byte(paste), core.Options{})
		// Three tails of the secret cover its three alignments in base64.
		for skip := range 3 {
			encoded := base64.StdEncoding.EncodeToString([]byte(secret[skip : skip+9]))
			if strings.Contains(masked.Text, secret[:5]) || strings.Contains(masked.Text, secret[8:]) || strings.Contains(masked.Text, encoded) {
				t.Fatalf("%s: the secret is in\n%s", name, masked.Text)
			}
		}
		before, after := rulesBroken(core.Check([]byte(paste), core.Options{})), rulesBroken(core.Check([]byte(masked.Text), core.Options{}))
		if before != after || masked.Alters {
			t.Errorf("%s: %s became %s in\n%s", name, before, after, masked.Text)
		}
	}
}

func maskingKeepsTheVerdict(t *testing.T, name, paste string, options core.Options) {
	t.Helper()
	masked, before := core.Mask([]byte(paste), options), core.Check([]byte(paste), options)
	after := core.Check([]byte(masked.Text), options)
	if before.Valid != after.Valid || masked.Alters && !slices.ContainsFunc(before.Findings, isAboutUnreadText) {
		t.Errorf("%s: %s became %s in\n%s", name, rulesBroken(before), rulesBroken(after), masked.Text)
	}
}

// isAboutUnreadText reports whether a finding lies in text that masking leaves out.
func isAboutUnreadText(f core.Finding) bool { return f.Rule == "unread-value" }

func TestMaskingKeepsTheVerdict(t *testing.T) {
	for _, path := range corpusFiles(t) {
		_, cases := readCorpus(t, path)
		for _, c := range cases {
			maskingKeepsTheVerdict(t, c.name, c.input, c.options)
		}
	}
	for _, r := range core.Rules(core.English) {
		if r.Bad != nil {
			maskingKeepsTheVerdict(t, r.ID, r.Bad.Text, r.Bad.Options)
			maskingKeepsTheVerdict(t, r.ID, r.Good.Text, r.Good.Options)
		}
	}
}

func TestMaskingLeavesHarmlessTextAsItIs(t *testing.T) {
	for _, paste := range []string{
		"", " \n", sharedCall, "\r\n" + sharedCall + "\r\n\r\n" + sharedCall + "\r\n", "[" + sharedCall + ",\n]  // all\n",
		"data: " + sharedCall + "\n\n: ping\n\nevent: error\ndata: {\ndata: }\n\n",
		"GET /tasks?pageSize=10&page_token=abc HTTP/1.1\nHost: a.example\nA2A-Version: 1.0\nAuthorization: Bearer $TOKEN\n\n",
	} {
		if masked := core.Mask([]byte(paste), core.Options{}); masked.Text != paste || masked.Masked != nil {
			t.Errorf("%q became %+v", paste, masked)
		}
	}
}

func TestEqualSecretsStayEqualAcrossTexts(t *testing.T) {
	shared := core.Share(core.Sharing{
		Pastes: []core.SharedPaste{
			{Text: []byte("POST /hook HTTP/1.1\nX-A2A-Notification-Token: t0ken-one\nAuthorization: Custom other\nContent-Length: 122\n\n" + `{"task": ` + sharedTask + "}")},
			{Text: []byte(`{"taskId": "T-1", "url": "https://h.example/hook", "token": "t0ken-one", "authentication": {"scheme": "Custom", "credentials": "wrong"}}`)},
		},
		Typed: []string{"is it t0ken-one?"},
	})
	for _, want := range []string{
		"POST /REDACTED-2 ", "Token: REDACTED-3\n", "Authorization: Custom REDACTED-6\n", "Content-Length: 119\n",
		`h.example/REDACTED-2", "token": "REDACTED-3"`, `"credentials": "REDACTED-5"`, "is it REDACTED-3?",
	} {
		if all := strings.Join(append(shared.Pastes, shared.Typed...), "\n"); !strings.Contains(all, want) {
			t.Errorf("no %q in\n%s", want, all)
		}
	}
}

func TestMaskingKnowsTheCardsKeyNames(t *testing.T) {
	card := cardOf(`"securitySchemes": {"k": {"apiKeySecurityScheme": {"location": "query", "name": "tenant"}}}`)
	const request = "GET /tasks/T-1?tenant=4711 HTTP/1.1\n\n"
	for _, masked := range []*core.Shareable{core.Mask([]byte(request), core.Options{Card: []byte(card)}), core.Mask([]byte(request+card), core.Options{})} {
		if strings.Contains(masked.Text, "4711") || strings.Join(masked.Masked, ",") != "tenant" {
			t.Errorf("%+v", masked)
		}
	}
}

func TestMaskingSaysWhenItAltersTheVerdict(t *testing.T) {
	if masked := core.Mask([]byte("sent "+sharedCall+"\ngot {ID:T-1 ContextID:C-1 Status:{Message:<nil> State:TASK_STATE_WORKING}}\n"), core.Options{}); !masked.Alters {
		t.Errorf("%+v", masked)
	}
}

func TestAProfileIsSharedButNotALogInItsPlace(t *testing.T) {
	for profile, want := range map[string]string{"refund": "refund", `{"name": "mine", "typo": 1}`: `{"name": "mine", "typo": 1}`, "key " + secret: "OMITTED\n"} {
		if got := core.Share(core.Sharing{Profile: profile}).Profile; got != want {
			t.Errorf("%s became %s", profile, got)
		}
	}
}

func FuzzMask(f *testing.F) {
	for _, r := range core.Rules(core.English) {
		if r.Bad != nil {
			f.Add(r.Bad.Text)
		}
	}
	f.Fuzz(func(t *testing.T, paste string) {
		if masked := core.Mask([]byte("INFO logged in with "+secret+"\n"+paste), core.Options{}); strings.Contains(masked.Text, secret) && !strings.Contains(paste, secret) {
			t.Errorf("the log line is in\n%s", masked.Text)
		}
	})
}
