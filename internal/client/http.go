package client

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/capture"
)

const userAgent = "a2a-playground"

func (c *Client) prepareHTTP(target *url.URL, request core.Request, r *receiver) (transfer, error) {
	outgoing, err := http.NewRequest(request.Method, target.String(), bytes.NewReader(request.Body))
	if err != nil {
		return nil, err
	}
	for _, header := range request.Headers {
		outgoing.Header.Add(header.Name, header.Value)
	}
	outgoing.Host = cmp.Or(outgoing.Header.Get("Host"), outgoing.Host)
	outgoing.Header.Set("User-Agent", cmp.Or(outgoing.UserAgent(), userAgent))
	// The transport unpacks only what it has asked for itself.
	outgoing.Header.Del("Accept-Encoding")

	return func(ctx context.Context) error {
		response, err := c.transport.RoundTrip(outgoing.WithContext(ctx))
		if err != nil {
			return err
		}
		defer response.Body.Close() //nolint:errcheck // It was only read.
		r.Respond(core.Response{Status: response.StatusCode, Headers: capture.Headers(response.Header), Time: time.Now()})
		_, err = io.Copy(bodyWriter{ctx, r}, response.Body)
		return err
	}, nil
}

// bodyWriter fails as soon as the call is canceled, even if the rest of the body has already arrived.
type bodyWriter struct {
	ctx context.Context
	to  *receiver
}

func (w bodyWriter) Write(chunk []byte) (int, error) {
	w.to.Write(chunk, time.Now())
	return len(chunk), w.ctx.Err()
}
