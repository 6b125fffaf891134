package lifecycle

import (
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

// The rules that refuse a step, in order of precedence.
var (
	UnknownState = rule.Declare(rule.Rule{
		ID: "unknown-state", Severity: rule.Error, Spec: "4.1.3", Firm: true,
		Title: say.T("Unknown task state", "未知任务状态"),
		Why: say.T("The states are a closed set with exact spellings. A strict client refuses any other; the Go SDK silently reads it as unspecified.",
			"任务状态是固定的集合，拼写必须完全一致。严格的客户端会拒绝其他写法，Go SDK 则会悄悄把它当作未指定。"),
		Bad: rule.Vary(rule.ValidTask, "WORKING", "CANCELLED"), Good: rule.Vary(rule.ValidTask, "WORKING", "CANCELED"),
	})
	TerminalTask = rule.Declare(rule.Rule{
		ID: "terminal-task", Severity: rule.Error, Spec: "3.1.1", Firm: true, Refusal: model.UnsupportedOperation,
		Title: say.T("Finished task used again", "终态任务不能重新运行"),
		Why: say.T("COMPLETED, FAILED, CANCELED and REJECTED are final: the task takes no further status, artifact or message. To go on, start a new task in the same context.",
			"COMPLETED、FAILED、CANCELED 和 REJECTED 是终态：任务不再接受新的状态、产物或消息。要继续，请在同一上下文中新建任务。"),
		Bad: rule.Events(rule.Opened, rule.Status("FAILED"), rule.Status("COMPLETED")), Good: rule.Events(rule.Opened, rule.Status("COMPLETED")),
	})
	NotAllowed = rule.Declare(rule.Rule{
		ID: "transition-not-allowed", Severity: rule.Error,
		Title: say.T("Transition not allowed", "应用不允许此状态变化"),
		Why: say.T("The protocol has no table of transitions, but a profile may list the ones that your application allows. This one is not on its list.",
			"协议本身没有状态转换表，但规则集可以列出应用允许的转换。此转换不在其中。"),
		Bad:  rule.Vary(rule.Events(rule.Opened, rule.Status("COMPLETED")).Text, "WORKING", "SUBMITTED").Under("refund"),
		Good: rule.Events(rule.Opened, rule.Status("COMPLETED")).Under("refund"),
	})
)

// Refusal says why a step is not taken.
type Refusal struct {
	Rule      *rule.Rule
	ByProfile bool
	Detail    say.Text
}

// Message is the refusal for a step. In Chinese it is the refund example's, word for word.
func (r *Refusal) Message() say.Text { return say.T(r.Detail.En, r.Rule.Title.Zh) }

// Finished is the refusal of anything for a task in a terminal state.
func Finished(state State) *Refusal {
	return &Refusal{Rule: TerminalTask, Detail: say.T(
		"The task is already %s, and the protocol makes that final. Start a new task in the same context.",
		"终态任务不能重新运行：任务已是 %s，协议规定该状态不可更改。请在同一上下文中新建任务。").With(state.Short())}
}

// Step returns why a task may not go from one state straight to another, or nil.
func (p *Profile) Step(from, to State) *Refusal {
	switch {
	case to == Unreadable:
		return &Refusal{Rule: UnknownState, Detail: say.T("That is no task state. Use a name such as TASK_STATE_WORKING.", "未知任务状态")}
	case from.Terminal():
		return Finished(from)
	case p.Open && to == Unspecified:
		return &Refusal{Rule: NotAllowed, Detail: say.T("The protocol has no step to UNSPECIFIED, which means that the state is not known.", "协议不允许进入 UNSPECIFIED，它表示状态未知。")}
	case p.Open || p.Edges[from].Has(to) || to != Unspecified && p.Severities[NotAllowed] == rule.Off:
		return nil
	}
	allowed := say.T("no step at all", "任何状态都不行")
	if p.Edges[from] != 0 {
		allowed = say.T("only %s", "只能到 %s").With(say.Or(p.Edges[from].Shorts()...))
	}
	return &Refusal{Rule: NotAllowed, ByProfile: true, Detail: say.T(
		"The profile %s does not allow %s → %s. From there it allows %s.",
		"应用不允许此状态变化：规则集 %s 不允许 %s → %s，从该状态出发%s。").With(say.Quote(p.Name), from.Short(), to.Short(), allowed)}
}

// Skip is Step for when states in between may have been missed: any path will do.
func (p *Profile) Skip(from, to State) *Refusal {
	if !from.Terminal() && p.reachable(from).Has(to) {
		return nil
	}
	return p.Step(from, to)
}

// reachable returns the states that one or more edges lead to.
func (p *Profile) reachable(from State) Set {
	found := p.Edges[from]
	for range States {
		for _, s := range States {
			if found.Has(s) {
				found |= p.Edges[s]
			}
		}
	}
	return found
}
