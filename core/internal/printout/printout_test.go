package printout

import (
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

func read(printed string, inCode bool) (*Reader, Reading) {
	reader, source := new(Reader), &text.Source{Text: printed}
	if MayBeNamed(printed) {
		return reader, reader.Named(source, text.All(printed))
	}
	return reader, reader.Literal(source, text.All(printed), inCode)
}

type translated struct {
	printed, json string
	notation      Notation
}

var protobufTexts = []translated{
	{"message_id: \"m\"\nrole: ROLE_USER\nparts {\n  text: \"a\"\n}\nreference_task_ids: \"t\"\n",
		`{"messageId":"m","role":"ROLE_USER","parts":[{"text":"a"}],"referenceTaskIds":["t"]}`, Protobuf},
	{`parts { text: "\344\270\255\n\'\"\\" } parts { raw: "\000\377h" } role: 2`,
		`{"parts":[{"text":"中\n'\"\\"},{"raw":"AP9o"}],"role":"ROLE_AGENT"}`, Protobuf},
	{`task:{id:"t"  status:{state:TASK_STATE_WORKING  timestamp:{seconds:1772613001  nanos:120000}}}`,
		`{"task":{"id":"t","status":{"state":"TASK_STATE_WORKING","timestamp":"2026-03-04T08:30:01.000120Z"}}}`, Protobuf},
	{`status { timestamp { seconds: 1772613000 } }`, `{"status":{"timestamp":"2026-03-04T08:30:00Z"}}`, Protobuf},
	{`metadata { fields { key: "a_b" value { list_value { values { null_value: NULL_VALUE } values { number_value: 1e+21 } values { list_value { } } } } } fields { value { struct_value { } } } }`,
		`{"metadata":{"a_b":[null,1e+21,[]],"":{}}}`, Protobuf},
	{`security_schemes { key: "my_key" value { api_key_security_scheme { name: "k" } } } security_requirements { schemes { key: "my_key" value { } } }`,
		`{"securitySchemes":{"my_key":{"apiKeySecurityScheme":{"name":"k"}}},"securityRequirements":[{"schemes":{"my_key":{}}}]}`, Protobuf},
	{`tasks { id: "t" } page_size: 1`, `{"tasks":[{"id":"t"}],"pageSize":1,"nextPageToken":"","totalSize":0}`, Protobuf},
	{"id: \"t\"\nlater_field: 3\nstatus { state: TASK_STATE_WORKING }", `{"id":"t","laterField":3,"status":{"state":"TASK_STATE_WORKING"}}`, Protobuf},
	// A message ends where a field cannot belong to it.
	{`task { id: "a" } status_update { task_id: "a" }`, `{"task":{"id":"a"}}`, Protobuf},
	{`id: "a" status { state: TASK_STATE_WORKING } id: "b"`, `{"id":"a","status":{"state":"TASK_STATE_WORKING"}}`, Protobuf},
	{"history { message_id: \"a\" }\n\nhistory { message_id: \"b\" }", `{"history":[{"messageId":"a"}]}`, Protobuf},
}

var literals = []translated{
	{`Message(context_id=None, kind='message', metadata={'a_b': None}, parts=[Part(root=TextPart(kind='text', text="it's"))], role=<Role.user: 'user'>)`,
		`{"kind":"message","metadata":{"a_b":null},"parts":[{"kind":"text","text":"it's"}],"role":"user"}`, Pydantic},
	{`root=JSONRPCErrorResponse(error=JSONRPCError(code=-32001, data=None, message='no'), id=None, jsonrpc='2.0')`,
		`{"error":{"code":-32001,"message":"no"},"id":null,"jsonrpc":"2.0"}`, Pydantic},
	{`security_schemes={'my_key': SecurityScheme(root=APIKeySecurityScheme(in_=<In.header: 'header'>))} skills=[] other=1`,
		`{"securitySchemes":{"my_key":{"in":"header"}},"skills":[]}`, Pydantic},
	{"Task(\n│   id='t',\n│   history=[\n│   │   ... +3\n│   ],\n│   metadata=None\n)", `{"id":"t","history":[]}`, Pydantic},
	{`{'task_id': UUID('1-2'), 'status': {'state': <TaskState.X: 2>, 'message': None}, 'metadata': {'task_id': (1,), 2: b'hi'}}`,
		`{"taskId":"1-2","status":{"state":"TASK_STATE_WORKING"},"metadata":{"task_id":[1],"2":"aGk="}}`, Python},
	{"{'text': ('a '\n  \"b\\xe9\\U0001f600\\ud83d\\ude00\")}", `{"text":"a bé😀😀"}`, Python},
	{`[datetime.datetime(2026, 3, 4, 8, 30, tzinfo=datetime.timezone.utc), datetime.datetime(2026, 3, 4, 8, 30, 1, 500000)]`,
		`["2026-03-04T08:30:00Z","2026-03-04T08:30:01.500"]`, Python},
	{`[datetime.datetime(2026, 3, 4, 8, 30, tzinfo=TzInfo(+08:00)), datetime.datetime(2026, 3, 4, 8, 30, tzinfo=datetime.timezone(datetime.timedelta(days=-1, seconds=68400)))]`,
		`["2026-03-04T00:30:00Z","2026-03-04T13:30:00Z"]`, Python},
	{`{ payload: { '$case': 'message', value: { taskId: '', role: 2, parts: [ { content: { '$case': 'raw', value: <Buffer 68 69> }, metadata: undefined } ], extensions: [] } } }`,
		`{"message":{"role":"ROLE_AGENT","parts":[{"raw":"aGk="}]}}`, Node},
	{"{ '$case': 'task', value: { id: 'a\\n' +\n `'\"`, status: { timestamp: 2026-03-04T08:30:00.000Z }, history: [Array] } }",
		`{"task":{"id":"a\n'\"","status":{"timestamp":"2026-03-04T08:30:00.000Z"},"history":[]}}`, Node},
	{`{ parts: [ { raw: Uint8Array(2) [ 104, 105 ] }, { content: [Object] }, ... 3 more items ], metadata: [Object: null prototype] { a: { '$case': 'x', value: 1 } } }`,
		`{"parts":[{"raw":"aGk="},{}],"metadata":{"a":{"$case":"x","value":1}}}`, Node},
}

var code = []translated{
	{"{\"messageId\": uuid4().hex, # new\n \"parts\": [{\"text\": f\"{a}, {b}\"}], **extra,}", `{"messageId":"uuid4().hex","parts":[{"text":"f\"{a}, {b}\""}]}`, Python},
	{"{ messageId, role: 'user', parts: [...parts], taskId: `t-${n}`, contextId: 'c' + id }",
		"{\"messageId\":\"messageId\",\"role\":\"user\",\"parts\":[],\"taskId\":\"`t-${n}`\",\"contextId\":\"'c' + id\"}", JavaScript},
}

func TestTranslations(t *testing.T) {
	for inCode, cases := range map[bool][]translated{false: append(protobufTexts, literals...), true: code} {
		for _, c := range cases {
			reader, reading := read(c.printed, inCode)
			if reading.Notation != c.notation || reading.Cut {
				t.Errorf("%s: read as %+v", c.printed, reading)
				continue
			}
			if got := jsonout.Compact(reader.Translate(c.notation).Source.Text); got != c.json {
				t.Errorf("%s:\n got %s\nwant %s", c.printed, got, c.json)
			}
		}
	}
}

func TestOtherTextIsNoPrintout(t *testing.T) {
	for _, other := range []string{
		`{"messageId": "m",}`, `{"parts": [...]}`, `{"role": ROLE_USER}`, `{'a': 1`, `{ a: [Object: null prototype] { b`, `id: "1"`, `state: TASK_STATE_WORKING`,
		`message_id: "m" context_id: "c"`, `status: { state: "working" }`, `task { return }`, `task_id='t' context_id=None`,
		`Message(role=Role.user)`, `AgentCard(name='n', skills=[])`,
	} {
		if _, reading := read(other, false); reading.Notation != NotPrinted {
			t.Errorf("%s: read as %+v", other, reading)
		}
	}
}

func TestValuesMapBackToThePrintout(t *testing.T) {
	printed := "task_id: \"t\"\nartifact {\n  parts { text: \"\\344\\270\\255\" }\n  parts { media_type: \"x\" }\n}"
	reader, reading := read(printed, false)
	json := reader.Translate(reading.Notation).Source
	root, _ := new(tree.Parser).Parse(json, text.All(json.Text))
	parts := root.Get("artifact").Get("parts")
	for want, v := range map[string]tree.Value{
		printed: root, "task_id": root.Get("taskId").Key(), `{ text: "\344\270\255" }`: parts.First(), `"\344\270\255"`: parts.First().Get("text"),
	} {
		if span := json.Origin(v.Span()); printed[span.From:span.To] != want {
			t.Errorf("%s maps to %q", v.Raw(), printed[span.From:span.To])
		}
	}
}

func FuzzProtobuf(f *testing.F) { fuzz(f, protobufTexts) }

func FuzzLiteral(f *testing.F) { fuzz(f, append(literals, code...)) }

// fuzz checks that whatever is taken for a printout becomes JSON whose places are in the printout.
func fuzz(f *testing.F, seeds []translated) {
	for _, seed := range seeds {
		f.Add(seed.printed, false)
		f.Add(seed.printed, true)
	}
	f.Fuzz(func(t *testing.T, printed string, inCode bool) {
		if !MayBeNamed(printed) && !strings.HasPrefix(printed, "{") && !strings.HasPrefix(printed, "[") {
			return
		}
		reader, reading := read(printed, inCode)
		if reading.End > len(printed) || reading.CutAt > len(printed) || reading.Notation != NotPrinted && reading.End == 0 {
			t.Fatalf("%+v is not in the text", reading)
		}
		if reading.Notation == NotPrinted || reading.Cut {
			return
		}
		translation := reader.Translate(reading.Notation)
		json := translation.Source
		v, failure := new(tree.Parser).Parse(json, text.All(json.Text))
		if failure != nil && failure.TooDeep {
			return
		}
		if failure != nil || v.Span().To != len(json.Text) {
			t.Fatalf("no JSON: %s", json.Text)
		}
		for at := range len(json.Text) {
			if span := json.Origin(text.Span{From: at, To: at + 1}); span.From < 0 || span.To > reading.End {
				t.Fatalf("offset %d of %s maps to %v", at, json.Text, span)
			}
		}
		for _, at := range translation.Unknown {
			if !strings.ContainsAny(json.Text[at:at+1], `{["`) {
				t.Fatalf("no value begins at %d of %s", at, json.Text)
			}
		}
	})
}
