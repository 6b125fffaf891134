// Package unread recognises the formats that hold A2A but are not read, and says for each how to get JSON.
package unread

import (
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Format is a text that is not read.
type Format struct {
	// Span is the part by which it was recognised.
	Span    text.Span
	Message say.Text
}

var (
	// Gzip is the message for bytes that IsGzip has recognised.
	Gzip = say.T("These bytes are compressed with gzip. Unpack them with gunzip, or give curl the option --compressed.",
		"这些字节经过了 gzip 压缩。请用 gunzip 解压，或给 curl 加上 --compressed 选项。")
	yaml = say.T("This is YAML, and A2A is always JSON. Convert it, for example with yq -o=json.",
		"这是 YAML，而 A2A 只使用 JSON。请先转换，例如使用 yq -o=json。")
	notebook = say.T("This is a Jupyter notebook. Open it, and paste the output of the cell that prints the A2A object.",
		"这是 Jupyter 笔记本。请打开它，粘贴打印 A2A 对象的那个单元格的输出。")
	postman = say.T("This is a Postman collection. Open a request's code snippet there, choose cURL, and paste that.",
		"这是 Postman 集合。请在 Postman 中打开某个请求的代码片段，选择 cURL 后粘贴。")
	insomnia = say.T("This is an Insomnia export. Choose Copy as cURL on a request, or export as HAR, and paste that.",
		"这是 Insomnia 的导出文件。请对某个请求选择 Copy as cURL，或导出为 HAR 后粘贴。")
	cardSource = say.T("This is source code that builds a card, and it is not run here. Start the agent, and paste its /.well-known/agent-card.json.",
		"这是构造卡片的源代码，这里不会运行它。请启动智能体，然后粘贴它的 /.well-known/agent-card.json。")

	// GoStruct is the message for a value that IsGoStruct has recognised.
	GoStruct = say.T("This is a Go value as fmt prints it, without quotes or what its pointers hold. Print the result of json.Marshal instead.",
		"这是 fmt 打印的 Go 值，没有引号，也不含指针所指的内容。请改为打印 json.Marshal 的结果。")
)

// headSize is how much of a text is looked at to tell its format.
const headSize = 16 << 10

func head(s string) string { return s[:min(len(s), headSize)] }

// Whole recognises a text that is in such a format as a whole, before any value is sought in it.
func Whole(s string) (Format, bool) {
	start := strings.TrimLeft(s, "\ufeff \t\r\n")
	from := len(s) - len(start)
	end, _ := text.LineEnd(head(start), 0)
	firstLine := text.Span{From: from, To: from + end}
	switch {
	case IsGzip(s):
		return Format{Message: Gzip}, true
	case strings.HasPrefix(start, "type: collection.insomnia.rest/"):
		return Format{firstLine, insomnia}, true
	case isYAML(head(start)):
		return Format{firstLine, yaml}, true
	}
	return wrappedLines(head(s))
}

// IsGzip reports whether s begins as gzip's output does.
func IsGzip(s string) bool { return strings.HasPrefix(s, "\x1f\x8b") }

// JSON recognises the files of other tools that are JSON themselves.
func JSON(v tree.Value) (say.Text, bool) {
	switch {
	case v.Get("nbformat").Exists() && v.Get("cells").Exists():
		return notebook, true
	case strings.Contains(v.Get("info").Get("schema").Str(), "postman.com"), v.Get("info").Get("_postman_id").Exists():
		return postman, true
	case v.Get("__export_format").Exists():
		return insomnia, true
	}
	return say.Text{}, false
}

// cardBuilders are how the SDKs for Python, Go, Java and .NET begin a card.
var cardBuilders = []string{"AgentCard(", "AgentCard{", "AgentCard.builder(", "AgentCard.Builder(", "new AgentCard"}

// SourceCode recognises a program that builds a card.
func SourceCode(s string) (Format, bool) {
	for _, builder := range cardBuilders {
		if at := strings.Index(s, builder); at >= 0 {
			return Format{text.Span{From: at, To: at + len(builder)}, cardSource}, true
		}
	}
	return Format{}, false
}

// goFields occur in the Go SDK's types, as %+v prints them.
var goFields = []string{"ContextID:", "TaskID:", "Parts:[", "SupportedInterfaces:[", "DefaultInputModes:[", "State:TASK_STATE_"}

// IsGoStruct reports whether s begins with an A2A value as Go's %+v prints it.
func IsGoStruct(s string) bool {
	const longest = 300
	if len(s) < 2 || s[0] != '{' || s[1] < 'A' || s[1] > 'Z' {
		return false
	}
	end, _ := text.LineEnd(s[:min(len(s), longest)], 0)
	return slices.ContainsFunc(goFields, func(field string) bool { return strings.Contains(s[:end], field) })
}

// isYAML reports whether a text is made of YAML's lines, nests by indentation and names A2A's members.
// Protobuf text, event streams and HTTP heads have names with colons too, but none that opens an indented block.
func isYAML(s string) bool {
	nests, opened := false, false
	for line := range strings.Lines(s) {
		content := strings.TrimSpace(line)
		if content == "" || content == "---" || content[0] == '#' {
			continue
		}
		inner := line[0] == ' ' || strings.HasPrefix(line, "- ")
		name, _, hasColon := strings.Cut(content, ":")
		isMember := hasColon && !strings.ContainsAny(name, " {[(")
		isWhole := strings.HasSuffix(line, "\n") || len(s) < headSize
		switch {
		case isWhole && !inner && !isMember:
			return false
		case opened && strings.ContainsAny(content[:1], "{["), strings.HasSuffix(content, "{"), strings.Contains(content, `{"`):
			// A heading above JSON or a printout.
			return false
		}
		nests = nests || opened && inner
		opened = strings.HasSuffix(content, ":")
	}
	return nests && identify.Mentions(s)
}
