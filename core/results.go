package core

// Summary is what every report says of a text.
type Summary struct {
	// File is the caller's name for the text, if it has one.
	File string `json:"file,omitempty"`
	// Form is what the paste was taken for.
	Form string `json:"form"`
	// Valid means that no finding is an error.
	Valid bool `json:"valid"`
	// Passed is Valid, and under the option Strict also demands that no finding is a warning.
	Passed bool `json:"passed"`
	// Verdict is the report in a sentence or two, beginning with the Outcome.
	Verdict string `json:"verdict"`
	// Outcome says how the run ended, or is "" if the text holds none.
	Outcome string `json:"outcome"`
	// TakenFor is the Form in words.
	TakenFor string `json:"takenFor"`
	// CheckedAgainst says which card, task and profile were used, or could not be; it is "" for none.
	CheckedAgainst string `json:"checkedAgainst"`
	// Errors counts the omitted findings too, as Warnings does.
	Errors   int `json:"errors"`
	Warnings int `json:"warnings"`
	Omitted  int `json:"omitted"`
	// Upgradable is set if the text holds documents of a version before the latest.
	Upgradable bool           `json:"upgradable"`
	Documents  []DocumentInfo `json:"documents"`
	// Findings holds at most 1,000, errors first, and otherwise in the order of the text.
	Findings []Finding `json:"findings"`
}

// Report is the verdict on one text.
type Report struct {
	Summary
	Tasks []TaskResult `json:"tasks"`

	certain bool
}

// HoldsA2A reports whether the text is surely meant to be A2A, valid or not.
func (r *Report) HoldsA2A() bool { return r.certain }

// BriefReport is a report for a screen: of the documents only the first, and no tasks.
type BriefReport struct {
	Summary
	DocumentCount int `json:"documentCount"`
	TaskCount     int `json:"taskCount"`
	// Traffic is set if the text is a capture: an HTTP exchange, or several requests and events.
	Traffic bool `json:"traffic"`
}

// DocumentInfo is one JSON value of a paste.
type DocumentInfo struct {
	Type     string `json:"type"`
	Protocol string `json:"protocol" ts:"Protocol"`
	Line     int    `json:"line"`
}

// Span is a part of a text, in UTF-16 units from 0. Its end is exclusive.
type Span struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// Range is a place in a text. Lines and columns count from 1 and offsets from 0. All but the byte
// offsets are in UTF-16 units, and ends are exclusive.
type Range struct {
	Line      int `json:"line"`
	Column    int `json:"column"`
	EndLine   int `json:"endLine"`
	EndColumn int `json:"endColumn"`
	From      int `json:"from"`
	To        int `json:"to"`
	ByteFrom  int `json:"-"`
	ByteTo    int `json:"-"`
}

// Finding is one problem.
type Finding struct {
	Rule     string `json:"rule"`
	Severity string `json:"severity" ts:"Severity"`
	Message  string `json:"message"`
	// Spec is a section of the specification, or "".
	Spec string `json:"spec"`
	// Fault is the side that must change, or "" if the text does not show who sent it.
	Fault string `json:"fault" ts:"'client' | 'agent' | ''"`
	// Input is the text that the finding is in.
	Input    string `json:"input" ts:"InputName"`
	Document int    `json:"document"`
	// Pointer is an RFC 6901 pointer into that document.
	Pointer string `json:"pointer"`
	Range
	Related []Related      `json:"related"`
	Fixes   []SuggestedFix `json:"fixes"`
}

// Related is a further place that explains a finding.
type Related struct {
	Message string `json:"message"`
	Input   string `json:"input" ts:"InputName"`
	Range
}

// SuggestedFix is a way to put a finding right.
type SuggestedFix struct {
	Title string `json:"title"`
	// Safe is set if it surely keeps the meaning. Only safe fixes are applied in bulk.
	Safe  bool   `json:"safe"`
	Edits []Edit `json:"edits"`
}

// Edit replaces a range, in UTF-16 units, of the text as it was checked.
type Edit struct {
	From int    `json:"from"`
	To   int    `json:"to"`
	Text string `json:"text"`
}

// TaskResult is what became of a task.
type TaskResult struct {
	ID        string `json:"id"`
	ContextID string `json:"contextId"`
	// States are the accepted ones, with repeats collapsed.
	States []string `json:"states"`
	// Snapshot is the JSON of the 1.0 Task after the last accepted event.
	Snapshot string `json:"snapshot" wire:"json" ts:"Record<string, unknown>"`
}
