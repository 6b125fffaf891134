package report

import (
	"bytes"

	"github.com/a2aplayground/a2a-playground/internal/wire"
)

// JSON prints a result of core on one line, and escapes the control characters that JSON allows raw in a string.
func (o Output) JSON(result any) { wire.WriteLine(nil, result, o.jsonText) }

func (o Output) jsonText(text []byte) {
	rawControl := func(r rune) bool { return r > '~' && isControl(r) }
	if bytes.ContainsFunc(text, rawControl) {
		text = []byte(escape(string(text), rawControl))
	}
	_, _ = o.Out.Write(text) // Like all printing here, it leaves errors to the flush.
}

type jsonPrinter struct {
	Output
	buffer []byte
}

func (p *jsonPrinter) Print(c Checked) error {
	p.buffer = wire.WriteLine(p.buffer, c.Report, p.jsonText)
	return nil
}

func (p *jsonPrinter) Finish(t Tally) error {
	p.remarkOnSkips(t)
	return nil
}
