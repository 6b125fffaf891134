package agents

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2acompat/a2av0"
	a2agrpc "github.com/a2aproject/a2a-go/v2/a2agrpc/v1"
	"github.com/a2aproject/a2a-go/v2/a2asrv"
	"github.com/a2aproject/a2a-go/v2/a2asrv/push"
	"github.com/a2aproject/a2a-go/v2/a2asrv/taskstore"
	"google.golang.org/grpc"
)

// NewGoServer starts the Go SDK's agent, with all its bindings on one port.
func NewGoServer() *httptest.Server {
	server := httptest.NewUnstartedServer(nil)
	server.Config.Handler = GoHandler(server.Listener.Addr().String())
	server.Config.Protocols = new(http.Protocols)
	server.Config.Protocols.SetHTTP1(true)
	server.Config.Protocols.SetUnencryptedHTTP2(true)
	server.Start()
	return server
}

// GoHandler is the Go SDK's agent, for a test that puts something in front of it at HOST:PORT.
func GoHandler(address string) http.Handler {
	card := goCard(address)
	// The store lists tasks only for a known user.
	everyone := func(context.Context) (string, error) { return "tester", nil }
	agent := a2asrv.NewHandler(executor{},
		a2asrv.WithLogger(slog.New(slog.DiscardHandler)),
		a2asrv.WithExtendedAgentCard(card),
		a2asrv.WithTaskStore(taskstore.NewInMemory(&taskstore.InMemoryStoreConfig{Authenticator: everyone})),
		a2asrv.WithPushNotifications(push.NewInMemoryStore(), push.NewHTTPPushSender(&push.HTTPSenderConfig{AllowPrivateNetworks: true})))

	mux := http.NewServeMux()
	mux.Handle(a2asrv.WellKnownAgentCardPath, a2asrv.NewStaticAgentCardHandler(card))
	mux.Handle("/rpc", a2asrv.NewJSONRPCHandler(agent))
	mux.Handle("/rest/", http.StripPrefix("/rest", a2asrv.NewRESTHandler(agent)))
	mux.Handle("/old/rpc", a2av0.NewJSONRPCHandler(agent))
	mux.Handle("/old/rest/", http.StripPrefix("/old/rest", a2av0.NewRESTHandler(agent)))

	grpcServer := grpc.NewServer()
	a2agrpc.NewHandler(agent).RegisterWith(grpcServer)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.Header.Get("Content-Type"), "application/grpc") {
			grpcServer.ServeHTTP(w, r)
		} else {
			mux.ServeHTTP(w, r)
		}
	})
}

func goCard(address string) *a2a.AgentCard {
	base := "http://" + address
	return &a2a.AgentCard{
		Name:        "Go test agent",
		Description: "Echoes messages.",
		Version:     "1.0.0",
		SupportedInterfaces: []*a2a.AgentInterface{
			{URL: base + "/rpc", ProtocolBinding: a2a.TransportProtocolJSONRPC, ProtocolVersion: a2a.Version},
			{URL: base + "/rest", ProtocolBinding: a2a.TransportProtocolHTTPJSON, ProtocolVersion: a2a.Version},
			{URL: address, ProtocolBinding: a2a.TransportProtocolGRPC, ProtocolVersion: a2a.Version},
			{URL: base + "/old/rpc", ProtocolBinding: a2a.TransportProtocolJSONRPC, ProtocolVersion: a2av0.Version},
			{URL: base + "/old/rest", ProtocolBinding: a2a.TransportProtocolHTTPJSON, ProtocolVersion: a2av0.Version},
		},
		Capabilities:       a2a.AgentCapabilities{Streaming: true, PushNotifications: true, ExtendedAgentCard: true},
		DefaultInputModes:  []string{"text/plain", "application/json"},
		DefaultOutputModes: []string{"text/plain", "application/json"},
		Skills:             []a2a.AgentSkill{{ID: "echo", Name: "Echo", Description: "Sends a message back.", Tags: []string{"test"}}},
	}
}
