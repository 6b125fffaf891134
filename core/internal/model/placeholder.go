package model

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

// Describe says what a value of the type looks like.
func (t *Type) Describe() say.Text {
	switch t.Kind {
	case Bool:
		return say.T("true or false", "true 或 false")
	case Int32:
		return say.T("a whole number", "整数")
	case Bytes:
		return say.T("a base64 string", "base64 字符串")
	case Timestamp:
		return say.T(`a time such as "2026-01-31T09:30:00Z"`, `形如 "2026-01-31T09:30:00Z" 的时间`)
	case Enumeration:
		return say.Or(t.Enum.Choices()...)
	case Object:
		return say.T("an object (%s)", "对象（%s）").With(t.Message.Name)
	case List:
		return say.T("a list", "数组")
	case Map, Struct:
		return say.T("an object", "对象")
	case Any:
		return say.T("a value", "值")
	case String:
	}
	return say.T("a string", "字符串")
}

// Choices lists the values that say something, in quotes.
func (e *Enum) Choices() []string {
	var choices []string
	for _, value := range e.Values {
		if !strings.HasSuffix(value, "_UNSPECIFIED") {
			choices = append(choices, `"`+value+`"`)
		}
	}
	return choices
}

var placeholderByFormat = map[Format]string{
	MediaType: "text/plain", Binding: JSONRPC, VersionNumber: V1.Number(), WebURL: placeholderURL, SecureURL: placeholderURL, URI: placeholderURL,
}

const placeholderURL = "https://your-agent.example"

// Placeholder returns the least JSON that passes as the field, for the user to fill in.
func (f *Field) Placeholder() string {
	switch {
	case f.Name == "url":
		return `"` + placeholderURL + `"`
	case f.Name == "protocolVersion" && f.Type.Format == Plain:
		return `"0.3.0"`
	case f.Is(MayBeEmpty) && f.Type.Kind == String:
		return `""`
	case f.Is(MayBeEmpty) && f.Type.Kind == List:
		return "[]"
	}
	return f.Type.Placeholder()
}

// Placeholder returns the least JSON that passes as the type.
func (t *Type) Placeholder() string {
	switch t.Kind {
	case Bool:
		return "false"
	case Int32, Any:
		return "1"
	case Enumeration:
		return t.Enum.Choices()[0]
	case List:
		return "[" + t.Elem.Placeholder() + "]"
	case Map, Struct:
		return "{}"
	case Object:
		return t.Message.placeholder()
	case String, Bytes, Timestamp:
	}
	if value := placeholderByFormat[t.Format]; value != "" {
		return `"` + value + `"`
	}
	return `"TODO"`
}

func (m *Message) placeholder() string {
	if m.Variants != nil {
		return m.Variants[0].placeholder()
	}
	var members []string
	for _, name := range m.Names(m.RequiredSet | m.OneOfSet&-m.OneOfSet) {
		members = append(members, `"`+name+`": `+m.Field(name).Placeholder())
	}
	return "{" + strings.Join(members, ", ") + "}"
}
