package core

import "github.com/a2aplayground/a2a-playground/core/internal/jsonout"

// AppendJSON appends the report as one line of JSON.
func (r *Report) AppendJSON(out []byte) []byte { return r.appendWithTasks(out, jsonout.Compact) }

// AppendLooseJSON is AppendJSON for a reader that does not mind line breaks. It is quicker, since
// the snapshots keep their white space.
func (r *Report) AppendLooseJSON(out []byte) []byte {
	return r.appendWithTasks(out, func(json string) string { return json })
}

func (r *Report) appendWithTasks(out []byte, layOut func(string) string) []byte {
	return appendObject(out, func(w *jsonout.Writer) {
		r.writeMembers(w, r.Documents)
		jsonout.Objects(w.Name("tasks"), r.Tasks, func(task *Task) {
			w.Name("id").String(task.ID)
			w.Name("contextId").String(task.ContextID)
			w.Name("states").Strings(task.States)
			w.Name("snapshot").Raw(layOut(task.Snapshot))
		})
	})
}

// AppendBriefJSON appends the report with only its first document, and with counts for the rest.
func (r *Report) AppendBriefJSON(out []byte) []byte {
	return appendObject(out, func(w *jsonout.Writer) {
		r.writeMembers(w, r.Documents[:min(1, len(r.Documents))])
		w.Name("documentCount").Int(len(r.Documents))
		w.Name("taskCount").Int(len(r.Tasks))
	})
}

func (r *Report) writeMembers(w *jsonout.Writer, documents []Document) {
	if r.File != "" {
		w.Name("file").String(r.File)
	}
	w.Name("form").String(r.Form)
	w.Name("valid").Bool(r.Valid)
	w.Name("passed").Bool(r.Passed)
	w.Name("verdict").String(r.Verdict)
	w.Name("takenFor").String(r.TakenFor)
	w.Name("errors").Int(r.Errors)
	w.Name("warnings").Int(r.Warnings)
	w.Name("omitted").Int(r.Omitted)
	w.Name("upgradable").Bool(r.Upgradable)
	jsonout.Objects(w.Name("documents"), documents, func(d *Document) {
		w.Name("type").String(d.Type)
		w.Name("protocol").String(d.Protocol)
		w.Name("line").Int(d.Line)
	})
	jsonout.Objects(w.Name("findings"), r.Findings, func(f *Finding) { f.writeMembers(w) })
}

func (f *Finding) writeMembers(w *jsonout.Writer) {
	w.Name("rule").String(f.Rule)
	w.Name("severity").String(f.Severity)
	w.Name("message").String(f.Message)
	w.Name("spec").String(f.Spec)
	w.Name("input").String(f.Input)
	w.Name("document").Int(f.Document)
	w.Name("pointer").String(f.Pointer)
	f.Range.writeMembers(w)
	jsonout.Objects(w.Name("related"), f.Related, func(related *Related) {
		w.Name("message").String(related.Message)
		w.Name("input").String(related.Input)
		related.writeMembers(w)
	})
	jsonout.Objects(w.Name("fixes"), f.Fixes, func(fix *Remedy) {
		w.Name("title").String(fix.Title)
		w.Name("safe").Bool(fix.Safe)
		writeEdits(w.Name("edits"), fix.Edits)
	})
}

func writeEdits(w *jsonout.Writer, edits []Edit) {
	jsonout.Objects(w, edits, func(edit *Edit) {
		w.Name("from").Int(edit.From)
		w.Name("to").Int(edit.To)
		w.Name("text").String(edit.Text)
	})
}

func (r *Range) writeMembers(w *jsonout.Writer) {
	w.Name("line").Int(r.Line)
	w.Name("column").Int(r.Column)
	w.Name("endLine").Int(r.EndLine)
	w.Name("endColumn").Int(r.EndColumn)
	w.Name("from").Int(r.From)
	w.Name("to").Int(r.To)
}

// appendObject appends the object whose members are written by body.
func appendObject(out []byte, body func(*jsonout.Writer)) []byte {
	w := &jsonout.Writer{Out: out}
	w.Object(func() { body(w) })
	return w.Out
}
