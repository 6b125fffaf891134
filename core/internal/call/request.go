package call

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// GRPCService is the path below which gRPC has its methods.
const GRPCService = "/lf.a2a.v1.A2AService/"

// ErrNotExpressible is wrapped by the errors for a call that an interface has no way to write.
var ErrNotExpressible = errors.New("the call cannot be made on this interface")

// Request is a call as HTTP carries it. A gRPC call has its message as JSON.
type Request struct {
	Verb, URL, ContentType, Body string
}

// dialect is how one binding of one version writes a call.
type dialect struct {
	// params turns the parameters of 1.0 into the JSON of this dialect.
	params func(method *model.Method, params tree.Value, tenant string) string
	build  func(c call) (Request, error)
}

type dialectKey struct {
	version model.Version
	binding string
}

var dialects = map[dialectKey]dialect{
	{model.V1, model.JSONRPC}:  {withTenant, jsonRPC},
	{model.V1, model.REST}:     {withTenant, rest},
	{model.V1, model.GRPC}:     {withTenant, grpc},
	{model.V03, model.JSONRPC}: {schemaParams, jsonRPC},
	{model.V03, model.REST}:    {protoParams, restV03},
}

func (i Interface) dialect() (dialect, bool) {
	version := i.Version
	if version == "0.2" { // Its agents are still common, and take the requests of 0.3.
		version = model.V03.Number()
	}
	found, exists := dialects[dialectKey{model.Named(version), i.Binding}]
	return found, exists
}

// Callable reports whether requests can be written for the interface's binding and version.
func (i Interface) Callable() bool {
	_, exists := i.dialect()
	return exists
}

type call struct {
	to     Interface
	method *model.Method
	// given holds the parameters in the shape of 1.0, and params in the interface's own.
	given  tree.Value
	params string
	id     int
}

// Build writes a call of a 1.0 method for an interface. Members that are unknown or wrong stay so.
func Build(to Interface, operation string, params tree.Value, id int) (Request, error) {
	spokenIn, callable := to.dialect()
	if !callable {
		return Request{}, fmt.Errorf("%w: it speaks %s in A2A %s", ErrNotExpressible, to.Binding, to.Version)
	}
	method := model.MethodNamed(operation)
	if method == nil || method.Version != model.V1 {
		return Request{}, fmt.Errorf("%q is no operation of A2A 1.0", operation)
	}
	if params.Kind() != tree.Object {
		return Request{}, errors.New("the parameters are not a JSON object")
	}
	spoken := method
	if to.Version != model.V1.Number() {
		spoken = method.In(model.V03)
	}
	if spoken == nil {
		return Request{}, fmt.Errorf("%w: A2A %s has no %s", ErrNotExpressible, to.Version, operation)
	}
	return spokenIn.build(call{to: to, method: spoken, given: params, params: spokenIn.params(method, params, to.Tenant), id: id})
}

func withTenant(_ *model.Method, params tree.Value, tenant string) string {
	return jsonout.Build(func(w *jsonout.Writer) {
		if tenant != "" && !params.Get("tenant").Exists() {
			w.Name("tenant").String(tenant)
		}
		copyMembers(w, params, changes{})
	})
}

func jsonRPC(c call) (Request, error) {
	body := jsonout.Build(func(w *jsonout.Writer) {
		w.Name("jsonrpc").String("2.0")
		w.Name("id").Int(c.id)
		w.Name("method").String(c.method.Name)
		if len(c.method.Params.Fields) > 0 {
			w.Name("params").Raw(c.params)
		}
	})
	return Request{Verb: "POST", URL: c.to.URL, ContentType: "application/json", Body: body}, nil
}

func grpc(c call) (Request, error) {
	target := strings.TrimSuffix(c.to.URL, "/") + GRPCService + c.method.Name
	return Request{Verb: "POST", URL: target, ContentType: "application/a2a+json", Body: c.params}, nil
}

func rest(c call) (Request, error) {
	return c.route(c.method.Verbs[0], segment(c.to.Tenant)+"/"+c.method.Path, "application/a2a+json")
}

func restV03(c call) (Request, error) {
	verb, path := c.method.Verbs[0], c.method.Path
	switch c.method.Name {
	case model.GetExtendedCard.In(model.V03).Name:
		path = "card"
	case model.SubscribeToTask.In(model.V03).Name:
		verb = "GET"
	}
	return c.route(verb, "v1/"+path, "application/json")
}

// segment escapes one segment of a path. A dot or two alone would lead elsewhere.
func segment(value string) string {
	if strings.Trim(value, ".") == "" {
		return strings.ReplaceAll(value, ".", "%2E")
	}
	return url.PathEscape(value)
}

// route puts parameters into the path's variables, and the others into the query if there is no body.
func (c call) route(verb, path, contentType string) (Request, error) {
	target, err := url.Parse(c.to.URL)
	if err != nil {
		return Request{}, fmt.Errorf("%w: %w", ErrNotExpressible, err)
	}
	query := url.Values{}
	for name, value := range c.given.Members() {
		variable := "{" + name + "}"
		switch {
		case value.Str() != "" && strings.Contains(path, variable):
			path = strings.Replace(path, variable, segment(value.Str()), 1)
		case verb != "POST" && value.IsSet() && value.Raw() != `""`:
			query.Add(name, cmp.Or(value.Str(), value.Raw()))
		}
	}
	if strings.Contains(path, "{") {
		return Request{}, fmt.Errorf("%w: the path %s needs an id", ErrNotExpressible, path)
	}
	target = target.JoinPath(path)
	target.RawQuery = strings.Trim(target.RawQuery+"&"+query.Encode(), "&")
	if verb != "POST" {
		return Request{Verb: verb, URL: target.String()}, nil
	}
	return Request{Verb: verb, URL: target.String(), ContentType: contentType, Body: c.params}, nil
}
