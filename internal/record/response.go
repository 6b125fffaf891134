package record

import (
	"bytes"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/capture"
	"github.com/a2aplayground/a2a-playground/internal/client"
	"github.com/a2aplayground/a2a-playground/internal/sse"
)

var (
	sayBypass = core.Phrase{
		En: "the agent points to %[1]s, which you did not name; your client will call it directly, unrecorded. To record it, add --allow %[1]s",
		Zh: "智能体指向了你没有指定的 %[1]s；客户端会直接访问它，不会被记录。如需记录，请加上 --allow %[1]s"}
	saySignature = core.Phrase{
		En: "the card is signed, and pointing its interfaces at the recorder breaks the signature; a client that verifies it will refuse it",
		Zh: "名片带有签名，而把接口指向记录器会使签名失效；验证签名的客户端会拒绝这张名片"}
)

// respond gets the agent's response before the client does. The capture has it as the agent sent it.
func (c *call) respond(response *http.Response) error {
	if isGRPC(response.Header) {
		moveStatusToTrailers(response)
	}
	if c.exchange != nil && response.StatusCode != http.StatusSwitchingProtocols {
		response.Body = &tap{ReadCloser: response.Body, call: c, copy: c.copyOf(response)}
	}
	if location, err := response.Location(); err == nil {
		c.redirectLocation(response.Header, location)
	}
	if c.purpose == core.ForCard && response.StatusCode == http.StatusOK && !sse.IsStream(response.Header.Get("Content-Type")) {
		return c.redirectCard(response)
	}
	return nil
}

// fail answers in the agent's place when no answer came.
func (c *call) fail(w http.ResponseWriter, _ *http.Request, err error) {
	c.end(err)
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	http.Error(w, "a2a-playground: "+c.explain(err), http.StatusBadGateway)
}

func (c *call) end(err error) {
	switch {
	case c.exchange == nil:
	case err == nil:
		c.exchange.end(time.Now(), "")
	case c.in.Context().Err() != nil || errors.Is(err, errClientLeft):
		c.exchange.stop(time.Now())
	default:
		c.exchange.end(time.Now(), c.explain(err))
	}
}

func (c *call) explain(err error) string {
	_, isOfSocket := errors.AsType[*net.OpError](err)
	if timeout, is := errors.AsType[net.Error](err); is && timeout.Timeout() && !isOfSocket {
		return client.ExplainTimeout(c.Timeout, c.Lang)
	}
	return client.Explain(err, c.target.Host, c.Lang)
}

// copyOf returns where the body goes besides the client.
func (c *call) copyOf(response *http.Response) bodyCopy {
	if isGRPC(response.Header) {
		metadata := response.Header.Clone() // ReverseProxy goes on to change the original.
		return newPipe(func(body io.Reader) error { return c.readGRPCAnswer(body, response, metadata) })
	}
	c.exchange.Respond(core.Response{Status: response.StatusCode, Headers: capture.Headers(response.Header), Time: time.Now()})
	encoding := response.Header.Get("Content-Encoding")
	if decoders[encoding] == nil {
		return plainCopy{c.exchange}
	}
	return newPipe(func(body io.Reader) error { return decode(encoding, body, plainCopy{c.exchange}) })
}

// redirectLocation keeps a client on the recorder when the agent redirects it to one of its own addresses.
func (c *call) redirectLocation(header http.Header, location *url.URL) {
	isRelative := location.Host == c.target.Host && !client.IsURL(header.Get("Location"))
	if !isRelative && client.IsURL(location.String()) {
		if here, ok := c.through(location); ok {
			header.Set("Location", here.String())
		}
	}
}

// through returns the URL by which a client reaches a target through the recorder.
func (c *call) through(target *url.URL) (*url.URL, bool) {
	p := c.proxyFor(target)
	if p == nil {
		c.notice(sayBypass, client.Origin(target))
		return nil, false
	}
	here := *target
	here.Scheme, here.Host = "http", c.in.Host
	if p != c.proxy {
		here.Host = net.JoinHostPort((&url.URL{Host: c.in.Host}).Hostname(), strconv.Itoa(p.address.Port))
	}
	return &here, true
}

func (c *call) redirectCard(response *http.Response) error {
	packed, whole, err := peek(&response.Body)
	if err != nil || !whole {
		return err
	}
	card := decodeWhole(response.Header.Get("Content-Encoding"), packed)
	redirected := core.RedirectCard(card, c.interfaceURL)
	if bytes.Equal(redirected, card) {
		return nil
	}
	if core.ReadAgent(card).Signed {
		c.notice(saySignature)
	}
	_ = response.Body.Close() // It has been read to its end.
	response.Body = io.NopCloser(bytes.NewReader(redirected))
	response.ContentLength = int64(len(redirected))
	response.Header.Set("Content-Length", strconv.Itoa(len(redirected)))
	response.Header.Del("Content-Encoding")
	return nil
}

func (c *call) interfaceURL(declared core.Interface) string {
	target, err := c.Agent.Locate(declared)
	if err != nil {
		return declared.URL
	}
	here, ok := c.through(target)
	if !ok {
		return declared.URL
	}
	c.proxyFor(target).rememberInterface(target.Path)
	if declared.Binding == core.GRPC && !client.IsURL(declared.URL) {
		return here.Host
	}
	return here.String()
}
