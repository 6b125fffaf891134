// Package probe makes the calls of core's probe over the network.
package probe

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/a2aplayground/a2a-playground/core"
	checks "github.com/a2aplayground/a2a-playground/core/probe"
	"github.com/a2aplayground/a2a-playground/internal/capture"
	"github.com/a2aplayground/a2a-playground/internal/client"
	"github.com/a2aplayground/a2a-playground/internal/webhook"
)

// Run probes an agent until it is done or the context ends. The capture must be the client's, and empty.
func Run(ctx context.Context, agent *client.Client, traffic *capture.Capture, options checks.Options) *checks.Run {
	var text []byte
	// A failure is in the capture, and so becomes a finding.
	if card, err := agent.Card(ctx); err == nil {
		text = card.Text
	}
	headers, _ := agent.HeadersFor(agent.Address)
	options.NewID, options.NamesExtensions = uuid.NewString, capture.HasHeader(headers, "A2A-Extensions")
	n := &network{Client: agent, ctx: ctx, traffic: traffic}
	defer n.closeWebhooks()
	return checks.Probe(n, text, traffic.Len(), options)
}

type network struct {
	*client.Client
	ctx      context.Context
	traffic  *capture.Capture
	webhooks []*webhook.Receiver
}

func (n *network) Do(call checks.Call) checks.Reply {
	reply := n.Client.Do(n.ctx, client.Call{Request: call.Request, Anonymous: call.Anonymous, OnEvent: call.OnEvent})
	documents := reply.Events
	if documents == nil {
		documents = [][]byte{reply.Body}
	}
	return checks.Reply{Entry: reply.Index, Status: reply.Status, Documents: documents}
}

func (n *network) Pause(length time.Duration) {
	select {
	case <-time.After(length):
	case <-n.ctx.Done():
	}
}

// Interrupted counts a full capture too, since further calls could not be judged.
func (n *network) Interrupted() bool { return n.ctx.Err() != nil || n.traffic.Full() }

// Webhook starts none for an agent on another machine, to which a loopback address would mean a server of its own.
func (n *network) Webhook(to core.Interface) checks.Webhook {
	target, err := n.Locate(to)
	if err != nil || !client.IsLoopback(n.Address.Hostname()) || !client.IsLoopback(target.Hostname()) && !client.SameServer(n.Address, target) {
		return nil
	}
	hook, err := webhook.Open(n.traffic)
	if err != nil {
		return nil
	}
	n.webhooks = append(n.webhooks, hook)
	return hook
}

func (n *network) closeWebhooks() {
	for _, hook := range n.webhooks {
		hook.Close()
	}
}
