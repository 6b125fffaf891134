package report

// style holds the parameters of an ANSI Select Graphic Rendition sequence.
type style string

const (
	bold   style = "1"
	faint  style = "2"
	red    style = "1;31"
	green  style = "1;32"
	yellow style = "1;33"
	blue   style = "1;34"
)

var severityStyles = map[string]style{"error": red, "warning": yellow, "info": blue}

func outcomeStyle(passed bool) style {
	if passed {
		return green
	}
	return red
}

func (o Output) paint(s style, text string) string {
	if !o.Colour {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}
