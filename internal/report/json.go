package report

import "fmt"

// JSON prints a result of core on one line.
func (o Output) JSON(text []byte) { fmt.Fprintln(o.Out, safeJSON(text)) }

type jsonPrinter struct {
	Output
	buffer []byte
}

func (p *jsonPrinter) Print(c Checked) error {
	p.buffer = c.AppendJSON(p.buffer[:0])
	p.JSON(p.buffer)
	return nil
}

func (p *jsonPrinter) Finish(t Tally) error {
	p.remarkOnSkips(t)
	return nil
}
