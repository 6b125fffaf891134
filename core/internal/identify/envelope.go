package identify

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

func envelope(v tree.Value) (*model.Message, Confidence) {
	var version, id, method, params, result, failure tree.Value
	for name, member := range v.Members() {
		switch name {
		case "jsonrpc", "jsonRpc", "json_rpc":
			version = member
		case "id":
			id = member
		case "method":
			method = member
		case "params":
			params = member
		case "result":
			result = member
		case "error":
			failure = member
		}
	}
	switch {
	case method.Exists() || params.Exists() && version.Exists():
		return request(method, params, version.Exists())
	case result.IsSet() && (version.Exists() || id.Exists() || v.Len() == 1):
		if _, confidence := payload(result); confidence > None || version.Exists() {
			return model.RPCResponse, max(confidence, Plausible)
		}
	case version.Exists() && !failure.Exists():
		return model.RPCResponse, Plausible
	case version.Exists(), id.Exists() && strings.HasPrefix(failure.Get("code").Raw(), "-32"):
		return model.RPCResponse, Certain
	case failure.Get("code").Exists() && failure.Get("message").Exists(), failure.Get("details").Exists():
		if strings.Contains(failure.Raw(), "a2a-protocol.org") {
			return model.HTTPError, Certain
		}
		return model.HTTPError, Plausible
	}
	return nil, None
}

func request(method, params tree.Value, declared bool) (*model.Message, Confidence) {
	if meant, _ := Method(method.Str()); meant != nil && (declared || params.Exists()) && !mayBeMCP(method, params) {
		return model.RPCRequest, Certain
	}
	if _, confidence := payload(params); confidence == Certain {
		return model.RPCRequest, Certain
	}
	if declared {
		return model.RPCRequest, Plausible
	}
	return nil, None
}

// mayBeMCP knows the calls that MCP names as A2A 0.3 does. It says "taskId" where A2A says "id".
func mayBeMCP(method, params tree.Value) bool {
	name := method.Str()
	return (name == "tasks/get" || name == "tasks/cancel") && params.Get("taskId").Exists() && !params.Get("id").Exists()
}

// Method returns the operation that a JSON-RPC name is or stands for, or nil. An exact name and
// a mere respelling are both Respelt; a retired name is an Alias.
func Method(name string) (*model.Method, model.Likeness) {
	if exact := model.MethodNamed(name); exact != nil {
		return exact, model.Respelt
	}
	if successor := model.RetiredMethods[name]; successor != nil {
		return successor, model.Alias
	}
	names := make([]string, len(model.Methods))
	for i, method := range model.Methods {
		names[i] = method.Name
	}
	if i, likeness := model.Nearest(strings.TrimPrefix(name, "a2a."), names); i >= 0 {
		return model.Methods[i], likeness
	}
	return nil, model.Unlike
}

// wrapper knows the objects that only hold another: a request, a response or an event.
func wrapper(v tree.Value) (*model.Message, Confidence) {
	// A status holds a message too.
	if v.Get("state").Exists() {
		return nil, None
	}
	for name, member := range v.Members() {
		if member.Kind() != tree.Object {
			continue
		}
		if member.Get("$case").Exists() && name == "payload" {
			return model.StreamResponse, Certain
		}
		f := wrapperField(name)
		if f == nil {
			continue
		}
		holds := f.Type.Message
		if holds == model.StatusUpdate || holds == model.ArtifactUpdate {
			return model.StreamResponse, Certain
		}
		inner, confidence := byMembers(member)
		if inner == nil || hasID(v) && v.Get("status").Exists() {
			continue
		}
		if holds == model.AMessage && !FromAgent(member) || v.Get("configuration").Exists() {
			return model.SendMessageRequest, confidence
		}
		return model.StreamResponse, confidence
	}
	return nil, None
}

// wrapperField returns the member of an event that a name is or stands for, or nil.
func wrapperField(name string) *model.Field {
	i := model.StreamResponse.Index(name)
	if i < 0 && clues[name] == nil {
		i, _ = model.StreamResponse.Meant(name)
	}
	if i < 0 {
		return nil
	}
	return &model.StreamResponse.Fields[i]
}

// FromAgent reports whether a message has the agent's role, in any spelling.
func FromAgent(message tree.Value) bool {
	role := message.Find("role").Str()
	if !model.Role.Has(role) {
		role, _ = model.Role.Meant(role)
	}
	return role == "ROLE_AGENT"
}
