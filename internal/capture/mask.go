package capture

import (
	"bytes"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core"
)

const placeholder = "REDACTED"

// shortestSecret keeps a value such as "1" or "test" from being replaced all over a capture.
const shortestSecret = 8

// masker adds what only the program knows to core's masking: the very headers that the user gave.
type masker struct {
	*core.Masker
	givenNames []string
	secrets    []string
}

func newMasker() *masker { return &masker{Masker: core.NewMasker()} }

// IsProtocolHeader reports whether a header is one that rules read, and so never a credential.
func IsProtocolHeader(name string) bool {
	return slices.Contains([]string{"a2a-version", "a2a-extensions", "x-a2a-extensions", "accept", "content-type"}, strings.ToLower(name))
}

func (m *masker) conceal(headers []core.Header) {
	for _, header := range headers {
		if IsProtocolHeader(header.Name) {
			continue
		}
		m.givenNames = append(m.givenNames, strings.ToLower(header.Name))
		// An agent may repeat a credential, without its scheme, in any message.
		secret := header.Value[strings.LastIndexByte(header.Value, ' ')+1:]
		if len(secret) >= shortestSecret && m.Header(header.Name, header.Value) != header.Value {
			m.secrets = append(m.secrets, secret)
		}
	}
}

func (m *masker) request(request core.Request) core.Request {
	request.URL = m.text(m.URL(request.URL))
	request.Headers = m.headers(request.Headers)
	request.Body = m.body(request.Body)
	return request
}

func (m *masker) headers(headers []core.Header) []core.Header {
	masked := make([]core.Header, len(headers))
	for i, header := range headers {
		value := m.Header(header.Name, header.Value)
		if value == header.Value && slices.Contains(m.givenNames, strings.ToLower(header.Name)) {
			value = placeholder
		}
		masked[i] = core.Header{Name: header.Name, Value: m.text(value)}
	}
	return masked
}

func (m *masker) body(body []byte) []byte {
	if len(body) == 0 {
		return nil
	}
	body = m.Body(body)
	for _, secret := range m.secrets {
		body = bytes.ReplaceAll(body, []byte(secret), []byte(placeholder))
	}
	return body
}

func (m *masker) text(text string) string {
	for _, secret := range m.secrets {
		text = strings.ReplaceAll(text, secret, placeholder)
	}
	return text
}
