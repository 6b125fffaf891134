package connect

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/goccy/go-json"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/capture"
	"github.com/a2aplayground/a2a-playground/internal/client"
)

// state is all that the page shows of Connect. web/src/connect/server.ts declares the same members.
type state struct {
	Revision string `json:"revision"`
	// Suggested is the agent that the command line named, and GivenHeaders the names of its headers.
	Suggested    string           `json:"suggested"`
	GivenHeaders []string         `json:"givenHeaders"`
	Connection   *connectionState `json:"connection"`
}

type connectionState struct {
	ID      string `json:"id"`
	Address string `json:"address"`
	// RecorderURL is set if the capture is a recorder's, which the page can only watch.
	RecorderURL string `json:"recorderUrl"`
	// Card is the card's text, or "" with CardProblem saying why.
	Card        string           `json:"card"`
	CardProblem *problem         `json:"cardProblem"`
	Agent       core.Agent       `json:"agent"`
	Interfaces  []interfaceState `json:"interfaces"`
	Topics      []core.Topic     `json:"topics"`
	OpenCalls   int              `json:"openCalls"`
	Exchanges   int              `json:"exchanges"`
	Full        bool             `json:"full"`
	// traffic follows the state in the answer.
	traffic *capture.Capture
}

// writeAnswer writes the state on one line, and then the HAR as it is. As a JSON string, it would be copied
// and escaped several times over.
func (s state) writeAnswer(w http.ResponseWriter) error {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	if err := json.NewEncoder(w).Encode(s); err != nil || s.Connection == nil {
		return err
	}
	return s.Connection.traffic.WriteHAR(w)
}

type interfaceState struct {
	core.Interface
	Problem *problem `json:"problem"`
}

type problem struct {
	Text string `json:"text"`
	// Origin is the server that needs the user's word, if that is the problem.
	Origin string `json:"origin"`
}

func problemOf(err error) *problem {
	if failure, is := errors.AsType[*client.Failure](err); is {
		return &problem{Text: failure.Text, Origin: failure.Origin}
	}
	return nil
}

type stateArguments struct {
	// After is the revision that the page has. The answer waits for another.
	After string `json:"after"`
}

func (s *Server) state(ctx context.Context, in stateArguments) (state, error) {
	for {
		s.mutex.Lock()
		c, revision, changed := s.connection, fmt.Sprint(s.revision), s.changed
		s.mutex.Unlock()
		var trafficChanged <-chan struct{}
		if c != nil {
			var trafficRevision int
			trafficRevision, trafficChanged = c.traffic.Revision()
			revision += fmt.Sprint(".", trafficRevision)
		}
		if revision != in.After {
			return s.stateAt(revision, c), nil
		}
		select {
		case <-changed:
		case <-trafficChanged:
		case <-ctx.Done():
			return state{}, ctx.Err()
		}
	}
}

func (s *Server) stateAt(revision string, c *connection) state {
	now := state{Revision: revision, Suggested: shownAddress(s.options.Agent), GivenHeaders: []string{}}
	for _, header := range s.options.Headers {
		now.GivenHeaders = append(now.GivenHeaders, header.Name)
	}
	if c != nil {
		now.Connection = c.state()
	}
	return now
}

func (c *connection) state() *connectionState {
	c.mutex.Lock()
	card, replyContexts := c.card, c.replyContexts
	now := &connectionState{
		ID: c.id, Address: c.address, RecorderURL: c.recorderURL, CardProblem: problemOf(c.cardFailure), OpenCalls: len(c.calls),
		Interfaces: []interfaceState{}, Topics: []core.Topic{}, traffic: c.traffic,
	}
	c.mutex.Unlock()

	now.Exchanges, now.Full = c.traffic.Len(), c.traffic.Full()
	if card == nil {
		return now
	}
	now.Card, now.Agent = indented(card.Masked), card.Agent
	for _, declared := range card.Interfaces {
		now.Interfaces = append(now.Interfaces, interfaceState{declared, problemOf(c.client.Usable(declared))})
	}
	now.Topics = append(now.Topics, c.session.Topics()...)
	for _, id := range replyContexts {
		if !slices.ContainsFunc(now.Topics, func(topic core.Topic) bool { return topic.ContextID == id }) {
			now.Topics = append(now.Topics, core.Topic{ContextID: id})
		}
	}
	return now
}
