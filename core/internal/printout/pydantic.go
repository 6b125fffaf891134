package printout

import (
	"slices"
	"strings"
)

// rootField is the one attribute of a pydantic RootModel, which JSON does not show.
const rootField = "root"

// classEndings cover the models of the Python SDK that are printed on their own.
var classEndings = []string{
	"Task", "Message", "Event", "Response", "Request", "Params", "Card", "Artifact", "Part", "Status", "Config", "Skill", "Capabilities",
}

func isClassName(name string) bool {
	return isUpper(byteAt(name, 0)) && slices.ContainsFunc(classEndings, func(ending string) bool { return strings.HasSuffix(name, ending) })
}

// pydanticRepr reads Task(id='1', …).
func (p *parser) pydanticRepr() Reading {
	return p.pydanticReading(p.value())
}

// ownAttributes tell a model's str from a log line's key=value pairs.
var ownAttributes = []string{rootField, "kind", "jsonrpc", "metadata", "skills", "timestamp"}

// pydanticStr reads a model's attributes without its class, as in id='1' kind='task' ….
func (p *parser) pydanticStr() Reading {
	from, isModel := p.at, false
	whole := p.container(record, from, func() bool {
		possible := anyShape
		for {
			name := p.text[p.at:wordEnd(p.text, p.at)]
			possible &= ownersOf(name)
			isModel = isModel || slices.Contains(ownAttributes, name)
			if !p.argument() {
				return false
			}
			next := p.at + len(" ")
			end := wordEnd(p.text, next)
			if p.peek() != ' ' || byteAt(p.text, end) != '=' || possible&ownersOf(p.text[next:end]) == 0 {
				return true
			}
			p.at = next
		}
	})
	if !isModel {
		return Reading{End: p.firstModel()}
	}
	return p.pydanticReading(whole)
}

// firstModel returns where the first model among a log line's values begins, or else where they end.
func (p *parser) firstModel() int {
	for _, n := range p.nodes[1:] {
		from := int(n.span.from)
		if n.kind == record && isClassName(p.text[from:wordEnd(p.text, from)]) {
			return from
		}
	}
	return p.at
}

func (p *parser) pydanticReading(whole bool) Reading {
	if !p.isRendered() {
		return Reading{End: p.at}
	}
	return Reading{Notation: Pydantic, End: p.at, Cut: !whole, CutAt: p.at}
}
