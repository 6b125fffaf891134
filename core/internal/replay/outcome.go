package replay

import (
	"slices"
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// ending is what a run's outcome needs besides its tasks.
type ending struct {
	// failure is the last error response, and failedAt is how many events came before it.
	failure  *traffic.Error
	failedAt int
	// replied is set if the agent answered with a message, and unanswered if the last call got nothing.
	replied, unanswered bool
}

func (p *Progress) shownState() lifecycle.State {
	if p.State == lifecycle.Unreadable {
		return assumedState
	}
	return p.State
}

// Outcome says how the run ended. It is empty for a text that is only a document.
func (r *Run) Outcome() say.Text {
	var sentences []say.Text
	switch {
	case len(r.Tasks) > 1:
		sentences = append(sentences, r.tally())
	case len(r.Tasks) == 1 && (r.Count > 1 || r.Tasks[0].wentWrong()) && r.Tasks[0].latest != nil:
		sentences = append(sentences, r.Tasks[0].outcome())
	case r.ending.replied && r.ending.failure == nil:
		sentences = append(sentences, say.T("The agent replied with a message.", "智能体直接回复了一条消息。"))
	}
	overwritten, chunks, told := 0, 0, false
	for _, task := range r.Tasks {
		overwritten, chunks, told = overwritten+task.overwritten, chunks+task.chunks, told || task.failure == r.ending.failure
	}
	if overwritten > 0 {
		sentences = append(sentences, say.T("%d of %d chunks were overwritten.", "%[2]d 个分块中有 %[1]d 个被覆盖。").With(overwritten, chunks))
	}
	switch failure := r.ending.failure; {
	case r.ending.unanswered:
		sentences = append(sentences, say.T("The last call got no A2A answer.", "最后一次调用没有得到 A2A 应答。"))
	case failure != nil && r.ending.failedAt == r.Count-1 && !told:
		sentences = append(sentences, say.T("The agent answered with an error: %s", "智能体返回了错误：%s").With(describeError(failure)))
	}
	return say.Sentences(sentences...)
}

func (p *Progress) wentWrong() bool {
	return p.State == lifecycle.Failed || p.State == lifecycle.Rejected || p.failure != nil || p.cutOff
}

var endings = map[lifecycle.State]say.Text{
	lifecycle.Completed:     say.T("The task completed", "任务已完成"),
	lifecycle.Failed:        say.T("The task failed", "任务失败"),
	lifecycle.Canceled:      say.T("The task was cancelled", "任务已取消"),
	lifecycle.Rejected:      say.T("The agent rejected the task", "智能体拒绝了任务"),
	lifecycle.InputRequired: say.T("The task waits for input", "任务在等待输入"),
	lifecycle.AuthRequired:  say.T("The task waits for authorisation", "任务在等待授权"),
}

func (p *Progress) outcome() say.Text {
	state := p.shownState()
	switch {
	case p.failure != nil:
		return say.T("The agent answered with an error after %s: %s", "智能体在 %s 之后返回了错误：%s").With(state.Short(), describeError(p.failure))
	case p.cutOff:
		return say.T("The stream ended while the task was %s.", "事件流结束时任务仍是 %s。").With(state.Short())
	case !state.Stopped():
		return say.T("The task is still %s.", "任务仍是 %s。").With(state.Short())
	case state == lifecycle.Completed || p.statusMessage == "":
		return say.T("%s.", "%s。").With(endings[state])
	}
	return say.T("%s: %s", "%s：%s").With(endings[state], quoted(wordsOf(tree.Read(p.statusMessage))))
}

// quoted ends a sentence with the agent's own words.
func quoted(words string) say.Text { return say.T("%s.", "%s。").With(strconv.Quote(words)) }

func describeError(failure *traffic.Error) say.Text {
	return say.T("%s, %s", "%s，%s").With(failure.Name(), quoted(oneLine(failure.Message)))
}

// tally counts the tasks by state, and tells of the first that went wrong.
func (r *Run) tally() say.Text {
	counts := map[lifecycle.State]int{}
	for _, task := range r.Tasks {
		counts[task.shownState()]++
	}
	var parts []string
	for _, state := range append([]lifecycle.State{lifecycle.Unspecified}, lifecycle.States...) {
		if counts[state] > 0 {
			parts = append(parts, strconv.Itoa(counts[state])+" "+state.Short())
		}
	}
	summary := say.T("%d tasks: %s.", "%d 个任务：%s。").With(len(r.Tasks), say.T(strings.Join(parts, ", "), strings.Join(parts, "、")))
	if i := slices.IndexFunc(r.Tasks, (*Progress).wentWrong); i >= 0 {
		return say.Sentences(summary, say.T("%s: %s", "%s：%s").With(say.Quote(r.Tasks[i].ID), r.Tasks[i].outcome()))
	}
	return summary
}
