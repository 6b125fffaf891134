// Package mock is an agent that plays saved runs. It takes requests and gives answers, and leaves
// the network to its caller.
package mock

import (
	"context"
	"errors"
	"iter"
	"sync"
	"time"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Options set up an agent.
type Options struct {
	// Delay comes before each event of a task but the first.
	Delay time.Duration
	// CutAfter and FailAfter break the stream of each message after so many events, unless they
	// are nil: one drops the connection, and the other sends an error. The task goes on.
	CutAfter, FailAfter *int
	// NewID returns an id that nothing has yet.
	NewID func() string
	Lang  core.Lang
}

// Agent plays its scripts, or echoes if it has none. Answer may be called concurrently.
type Agent struct {
	options Options
	card    servedCard
	// offer is the card as the rules on requests read it.
	offer   *traffic.Card
	scripts []*script

	mutex sync.Mutex
	// turn counts the scripts that were chosen for no better reason than being next.
	turn  int
	tasks map[string]*task
	// recent holds the tasks in the order of their making, and clock counts their changes of status.
	recent []*task
	clock  int
}

var sayNoCard = say.T("it holds no Agent Card", "其中没有 Agent Card")

// New returns an agent for a card in any form of paste, with notes on how the card that it serves differs.
func New(card []byte, options Options) (*Agent, []string, error) {
	served, found := readCard(string(card))
	if !found {
		return nil, nil, errors.New(sayNoCard.In(options.Lang))
	}
	a := &Agent{options: options, card: served, tasks: map[string]*task{}}
	a.offer = traffic.CardOf(tree.Read(served.at("http://localhost")))
	return a, a.inWords(served.notes()), nil
}

func (a *Agent) inWords(notes []say.Text) (words []string) {
	for _, note := range notes {
		words = append(words, note.In(a.options.Lang))
	}
	return words
}

// Answer is a response: a whole body, or a stream.
type Answer struct {
	core.Response
	Body []byte
	// Events yields the data of each event when it is due. It is nil unless the answer is a stream.
	// A nil in place of data means that the connection is to be dropped.
	Events iter.Seq[[]byte]
}

// Answer serves a request that the mock Takes, and whose URL is absolute. It and its events wait no longer than the context lasts.
func (a *Agent) Answer(ctx context.Context, request core.Request) Answer {
	if isForCard(request) {
		return a.card.answer(request)
	}
	c := a.read(request)
	if c.refusal != nil {
		return c.refuse(c.refusal)
	}
	return a.serve(ctx, c)
}
