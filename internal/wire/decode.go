package wire

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"strconv"

	"github.com/goccy/go-json/jsontext"
)

// Set fills one member of the struct that target points to. Text is given as it is, and a []byte
// then shares its memory; any other value is given as JSON. A member that the struct lacks is ignored.
func Set(target any, name string, given []byte) error {
	field := memberNamed(reflect.ValueOf(target).Elem(), name)
	switch {
	case !field.IsValid():
	case IsText(field.Type()):
		setText(field, given)
	case decode(jsontext.NewDecoder(bytes.NewBuffer(given)), field) != nil:
		return fmt.Errorf("%q must be %s", name, describe(field.Type()))
	}
	return nil
}

func memberNamed(object reflect.Value, name string) reflect.Value {
	members := Members(object.Type())
	for i := range members {
		if members[i].Name == name {
			return object.FieldByIndex(members[i].Index)
		}
	}
	return reflect.Value{}
}

func setText(v reflect.Value, text []byte) {
	if v.Kind() == reflect.String {
		v.SetString(string(text))
	} else {
		v.SetBytes(text)
	}
}

func describe(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.Slice:
		return "a list, with each item " + describe(t.Elem())
	case reflect.String:
		return "a string"
	case reflect.Struct, reflect.Pointer:
		return "an object with members of the right types"
	default:
		return "a whole number"
	}
}

var errKind = errors.New("a value of another type")

func decode(d *jsontext.Decoder, v reflect.Value) error {
	if !v.IsValid() || d.PeekKind() == 'n' {
		return d.SkipValue()
	}
	if v.Kind() == reflect.Pointer {
		v.Set(reflect.New(v.Type().Elem()))
		return decode(d, v.Elem())
	}
	token, err := d.ReadToken()
	if err != nil {
		return err
	}
	switch kind := token.Kind(); {
	case kind == '"' && IsText(v.Type()):
		setText(v, []byte(token.String()))
	case (kind == 't' || kind == 'f') && v.Kind() == reflect.Bool:
		v.SetBool(kind == 't')
	case kind == '0' && v.CanInt():
		n, err := strconv.ParseInt(token.String(), 10, 64)
		v.SetInt(n)
		return err
	case kind == '[' && v.Kind() == reflect.Slice:
		return decodeItems(d, v)
	case kind == '{' && v.Kind() == reflect.Struct:
		return decodeMembers(d, v)
	default:
		return errKind
	}
	return nil
}

func decodeItems(d *jsontext.Decoder, list reflect.Value) error {
	for d.PeekKind() != ']' {
		item := reflect.New(list.Type().Elem()).Elem()
		if err := decode(d, item); err != nil {
			return err
		}
		list.Set(reflect.Append(list, item))
	}
	_, err := d.ReadToken()
	return err
}

func decodeMembers(d *jsontext.Decoder, object reflect.Value) error {
	for {
		name, err := d.ReadToken()
		if err != nil || name.Kind() == '}' {
			return err
		}
		if err := decode(d, memberNamed(object, name.String())); err != nil {
			return err
		}
	}
}
