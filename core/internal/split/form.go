package split

import "github.com/a2aplayground/a2a-playground/core/internal/say"

// Form is what a paste was taken for. Where forms nest, the later one in this list names it.
type Form byte

// The forms.
const (
	JSON Form = iota
	Sequence
	Lines
	Array
	Quoted
	Text
	Printout
	SSE
	Markdown
	HTTP
	CurlOutput
	CurlCommand
	CurlTrace
	Fetch
	PowerShell
	HAR
	HTML
)

var forms = [...]struct {
	id   string
	name say.Text
}{
	JSON:        {"json", say.T("JSON", "JSON")},
	Sequence:    {"sequence", say.T("JSON values in a row", "连续的 JSON 值")},
	Lines:       {"jsonl", say.T("JSON Lines", "JSON Lines")},
	Array:       {"array", say.T("JSON array", "JSON 数组")},
	Quoted:      {"string", say.T("JSON inside a string", "字符串中的 JSON")},
	Text:        {"text", say.T("Text or log", "文本或日志")},
	Printout:    {"printout", say.T("Printout", "打印输出")},
	SSE:         {"sse", say.T("Event stream", "事件流")},
	Markdown:    {"markdown", say.T("Markdown", "Markdown")},
	HTTP:        {"http", say.T("HTTP traffic", "HTTP 报文")},
	CurlOutput:  {"curl-output", say.T("curl output", "curl 输出")},
	CurlCommand: {"curl", say.T("curl command", "curl 命令")},
	CurlTrace:   {"curl-trace", say.T("curl trace", "curl 跟踪输出")},
	Fetch:       {"fetch", say.T("fetch call", "fetch 调用")},
	PowerShell:  {"powershell", say.T("PowerShell command", "PowerShell 命令")},
	HAR:         {"har", say.T("HAR file", "HAR 文件")},
	HTML:        {"html", say.T("HTML page", "HTML 页面")},
}

// ID is the form's name in a report.
func (f Form) ID() string { return forms[f].id }

// Name is the form's name for people.
func (f Form) Name() say.Text { return forms[f].name }

func (s *splitter) saw(form Form) { s.form = max(s.form, form) }
