package client

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/capture"
)

const mostRedirects = 5

// Card is what an agent served as its card, valid or not.
type Card struct {
	Text []byte
	// Masked is the text as the capture has it, for showing.
	Masked []byte
	core.Agent
}

// Card fetches the card from where clients look for it. If that fails, the capture shows why, and
// the error is a *Failure.
func (c *Client) Card(ctx context.Context) (*Card, error) {
	// A path that was only a guess is no fault of the agent's, so only the try that counts is captured.
	var counted []*Reply
	for _, place := range cardPlaces(c.Address) {
		hops := c.follow(ctx, place.url)
		answer := hops[len(hops)-1]
		isCard := len(core.ReadAgent(answer.Body).Interfaces) > 0
		settled := isCard || !place.guess && !isMissing(answer)
		if settled || counted == nil {
			counted = hops
		}
		if settled {
			break
		}
	}
	for _, hop := range counted {
		c.keep(hop)
	}
	answer := counted[len(counted)-1]
	if answer.Failure != nil {
		return nil, answer.Failure
	}
	if answer.Status != http.StatusOK {
		return nil, &Failure{Kind: Broken, Text: sayNoCard.In(c.options.Lang, answer.Status)}
	}
	return &Card{Text: answer.Body, Masked: c.options.Capture.Body(answer.Index), Agent: core.ReadAgent(answer.Body)}, nil
}

// isMissing counts a web page too, since some servers answer every path with one.
func isMissing(answer *Reply) bool {
	isPage := answer.Status == http.StatusOK && strings.HasPrefix(capture.HeaderValue(answer.Headers, "Content-Type"), "text/html")
	return isPage || answer.Status == http.StatusNotFound || answer.Status == http.StatusMethodNotAllowed
}

type cardPlace struct {
	url *url.URL
	// guess marks a place at which nothing but a card is of interest.
	guess bool
}

// cardPlaces lists where an address may have its card: below it, at its server's root, or at the address itself.
func cardPlaces(address *url.URL) []cardPlace {
	if strings.HasSuffix(address.Path, ".json") {
		return []cardPlace{{url: address}}
	}
	root := &url.URL{Scheme: address.Scheme, Host: address.Host, Path: "/", RawQuery: address.RawQuery}
	if strings.Trim(address.Path, "/") == "" {
		return []cardPlace{{url: root.JoinPath(core.CardPath)}, {url: root.JoinPath(core.OldCardPath)}}
	}
	return []cardPlace{
		{url: address.JoinPath(core.CardPath)},
		{url: address.JoinPath(core.OldCardPath)},
		{url: address, guess: true},
		{url: root.JoinPath(core.CardPath)},
		{url: root.JoinPath(core.OldCardPath)},
	}
}

var redirects = []int{
	http.StatusMovedPermanently, http.StatusFound, http.StatusSeeOther, http.StatusTemporaryRedirect, http.StatusPermanentRedirect,
}

// follow gets a URL, and returns a reply for each redirect and then the last one. It captures nothing.
func (c *Client) follow(ctx context.Context, target *url.URL) []*Reply {
	// Without a version, an agent that speaks two would serve its 0.3 card.
	headers := []core.Header{{Name: "Accept", Value: "application/json"}, {Name: "A2A-Version", Value: core.LatestVersion}}
	var hops []*Reply
	for {
		reply := c.send(ctx, Call{Request: core.Request{Method: http.MethodGet, URL: target.String(), Headers: headers}}, nil)
		hops = append(hops, reply)
		location := capture.HeaderValue(reply.Headers, "Location")
		next, err := target.Parse(location)
		if !slices.Contains(redirects, reply.Status) || location == "" || err != nil || !IsURL(next.String()) {
			return hops
		}
		if len(hops) > mostRedirects {
			reply.Failure = &Failure{Kind: Broken, Text: sayRedirects.In(c.options.Lang, mostRedirects)}
			return hops
		}
		target = next
		target.User = nil
	}
}

func (c *Client) keep(reply *Reply) {
	exchange := c.options.Capture.Begin(reply.Request)
	reply.Index = exchange.Index
	if reply.Status != 0 {
		exchange.Respond(reply.Response)
		exchange.Write(reply.Body, reply.Ended)
	}
	reply.endExchange(exchange)
}
