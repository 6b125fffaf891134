package call

import (
	"path"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Purpose is what a request to an agent's server is for.
type Purpose int

// The purposes.
const (
	Unrelated Purpose = iota
	ForCard
	ForOperation
)

// PurposeOf tells a request's purpose by its route, or by the JSON-RPC method in its body.
func PurposeOf(verb, url string, body tree.Value) Purpose {
	address, _, _ := strings.Cut(url, "?")
	last := path.Base(address)
	name := body.Get("method").Str()
	method := model.MethodNamed(name)
	switch {
	case verb == "OPTIONS" || verb == "HEAD":
		return Unrelated
	case verb == "GET" && isCardAddress(address):
		return ForCard
	case method != nil && method.Result.Message != nil && method.Result.Message.Name == model.AgentCard.Name:
		return ForCard
	case method != nil || model.RetiredMethods[name] != nil:
		return ForOperation
	case strings.HasPrefix(last, "message:") || strings.Contains(address, "/v1/tasks/") || strings.Contains(address, GRPCService):
		return ForOperation
	}
	return Unrelated
}

func isCardAddress(address string) bool {
	switch path.Base(address) {
	case "agent-card.json", "agent.json", model.GetExtendedCard.Path, "authenticatedExtendedCard":
		return true
	}
	return strings.HasSuffix(address, "/v1/card")
}
