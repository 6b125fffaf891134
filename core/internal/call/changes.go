package call

import (
	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// change writes what stands for one member in another version: any number of members.
type change func(w *jsonout.Writer, value tree.Value)

// changes holds a change for each member that is not copied as it is.
type changes map[string]change

func copyMembers(w *jsonout.Writer, object tree.Value, changed changes) {
	for name, value := range object.Members() {
		if write, isChanged := changed[name]; isChanged {
			write(w, value)
		} else {
			w.Key(name).Raw(value.Raw())
		}
	}
}

func dropped(*jsonout.Writer, tree.Value) {}

func renamed(name string) change {
	return func(w *jsonout.Writer, value tree.Value) { w.Name(name).Raw(value.Raw()) }
}

// object writes a member whose own members are written by members.
func object(name string, members change) change {
	return func(w *jsonout.Writer, value tree.Value) { writeObject(w.Name(name), value, members) }
}

// objects writes a list of objects whose members are written by members.
func objects(name string, members change) change {
	return func(w *jsonout.Writer, list tree.Value) {
		if list.Kind() != tree.Array {
			w.Name(name).Raw(list.Raw())
			return
		}
		w.Name(name).Array(func() {
			for item := range list.Items() {
				writeObject(w, item, members)
			}
		})
	}
}

// writeObject leaves a value that is no object as it is, so that a request can be wrong on purpose.
func writeObject(w *jsonout.Writer, value tree.Value, members change) {
	if value.Exists() && value.Kind() != tree.Object {
		w.Raw(value.Raw())
		return
	}
	w.Object(func() { members(w, value) })
}

// copyOnly copies the members that names has, under the names that it gives them.
func copyOnly(w *jsonout.Writer, object tree.Value, names map[string]string) {
	for name, value := range object.Members() {
		if newName, wanted := names[name]; wanted {
			w.Name(newName).Raw(value.Raw())
		}
	}
}
