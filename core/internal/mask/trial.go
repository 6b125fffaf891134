package mask

import "github.com/a2aplayground/a2a-playground/core/internal/tree"

// trial keeps what a probe noted of a call, since the findings depend on it.
func (w harWriter) trial(trial tree.Value) {
	if trial.Kind() != tree.Object {
		return
	}
	w.out.Name("_probe").Object(func() {
		w.phrases(trial, "check", "due")
		w.figures(trial, "mayRefuse")
		for _, name := range []string{"lists", "omits"} {
			w.out.Name(name).Array(func() {
				for id := range trial.Get(name).Items() {
					w.out.String(w.Text(id.Str()))
				}
			})
		}
	})
}
