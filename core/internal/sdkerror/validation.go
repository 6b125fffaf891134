package sdkerror

import (
	"slices"
	"strings"
	"unicode"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// validationHeadings are followed by the name of the pydantic model.
var validationHeadings = []string{"validation error for ", "validation errors for "}

// complaint is one entry of a pydantic ValidationError.
type complaint struct {
	// variant is the path to the member of a union that was tried, and member is the path in the JSON.
	variant, member string
	problem, input  string
}

// failsTag reports whether a complaint only says that another member of the union was meant.
func (c complaint) failsTag() bool {
	isTag := c.member == "method" || strings.HasSuffix(c.member, "kind")
	return isTag && strings.HasPrefix(c.problem, "Input should be") || strings.HasPrefix(c.variant, "JSONRPCErrorResponse")
}

// explainValidation explains the error whose heading is at a span.
func explainValidation(s string, heading text.Span) Explanation {
	lineEnd, next := text.LineEnd(s, heading.To)
	name, _, _ := strings.Cut(s[heading.To:lineEnd], " ")
	heading.To += len(name)
	complaints := readComplaints(s[next:])
	c := likeliest(complaints)
	side, paste := senderOf(name)
	method := strings.Trim(c.input, "'")
	switch {
	case c.member == "method" && model.RetiredMethods[method] != nil:
		return advice{say.T("The request calls %s, a method from before A2A 0.2 that no current SDK serves. It is %s in 1.0.", "请求调用了 %s，这是 A2A 0.2 之前的方法，现有的 SDK 都不再支持。在 1.0 中它是 %s。").
			With(method, model.RetiredMethods[method].Name), clientAtFault, pasteRequest}.at(heading)
	case slices.ContainsFunc(complaints, complaint.showsNewerVersion):
		return advice{say.T("This SDK speaks A2A 0.3, and could not read 1.0 as its %s.", "此 SDK 使用 A2A 0.3，无法把 1.0 的内容读作它的 %s。").With(say.Clip(name)),
			versionsClash, paste}.at(heading)
	case c.problem == "":
		return advice{say.T("The Python SDK refused a value as its %s.", "Python SDK 认为某个值不是合法的 %s。").With(say.Clip(name)), side, paste}.at(heading)
	}
	found := say.Text{}
	if c.input != "" && c.problem != "Field required" {
		found = say.T(", but it is %s", "，实际为 %s").With(say.Clip(c.input))
	}
	return advice{say.T("The Python SDK refused a value as its %s. At %s it says %s%s.", "Python SDK 认为某个值不是合法的 %s。它在 %s 处报告 %s%s。").
		With(say.Clip(name), say.Quote(c.member), say.Quote(c.problem), found), side, paste}.at(heading)
}

func (c complaint) showsNewerVersion() bool {
	if method := strings.Trim(c.input, "'"); c.member == "method" {
		return model.MethodNamed(method) != nil && !strings.Contains(method, "/")
	}
	signs := []string{"TASK_STATE_", "'ROLE_", "{'task':", "{'statusUpdate':", "{'artifactUpdate':", "supportedInterfaces"}
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(c.input, sign) })
}

// senderOf tells the side at fault from the name of the model.
func senderOf(name string) (side, paste say.Text) {
	switch {
	case strings.HasSuffix(name, "Response"):
		return agentAtFault, pasteExchange
	case strings.HasSuffix(name, "Request"), strings.HasSuffix(name, "Params"):
		return clientAtFault, pasteRequest
	case name == "AgentCard":
		return agentAtFault, pasteCard
	}
	return say.T("The code that built or sent the value is at fault.", "问题出在构造或发送该值的代码。"), say.T("Paste the whole value as JSON.", "请以 JSON 形式粘贴完整的值。")
}

// readComplaints reads the lines under the heading: a path, and below it, indented, a problem with its input.
func readComplaints(s string) []complaint {
	var complaints []complaint
	path, count := "", 0
	for line := range strings.Lines(s) {
		count++
		problem, details, isProblem := strings.Cut(strings.TrimSpace(line), " [type=")
		switch {
		case count > 10*mostLines:
			return complaints
		case isProblem:
			_, input, _ := strings.Cut(details, "input_value=")
			input, _, _ = strings.Cut(input, ", input_type=")
			c := splitPath(path)
			c.problem, c.input = problem, input
			complaints = append(complaints, c)
		case !strings.Contains(problem, " "):
			path = problem
		}
	}
	return complaints
}

// splitPath tells the names of classes in a path from those of members.
func splitPath(path string) complaint {
	steps := strings.Split(path, ".")
	var c complaint
	var members []string
	for i, step := range steps {
		if strings.IndexFunc(step, unicode.IsUpper) == 0 {
			c.variant = strings.Join(steps[:i+1], ".")
		} else {
			members = append(members, step)
		}
	}
	c.member = strings.Join(members, ".")
	return c
}

// likeliest returns the first complaint about the variant that came closest. pydantic lists the
// complaints about every member of a union, and most of them are beside the point.
func likeliest(complaints []complaint) complaint {
	const wrongVariant = 100
	distance := map[string]int{}
	for _, c := range complaints {
		distance[c.variant]++
		if c.failsTag() {
			distance[c.variant] += wrongVariant
		}
	}
	if len(complaints) == 0 {
		return complaint{}
	}
	best := slices.MinFunc(complaints, func(a, b complaint) int { return distance[a.variant] - distance[b.variant] })
	// With no variant of the right tag, the tag is the fault.
	for _, c := range complaints {
		if c.variant == best.variant && c.failsTag() {
			return c
		}
	}
	return best
}
