package capture

import "github.com/a2aplayground/a2a-playground/core"

// maskRequest takes the headers first, so that a credential is known when the body repeats it.
func (c *Capture) maskRequest(request core.Request) core.Request {
	request.Headers = c.maskHeaders(request.Headers)
	request.URL = c.masker.URL(request.URL)
	request.Body = c.masker.Body(request.Body)
	return request
}

func (c *Capture) maskHeaders(headers []core.Header) []core.Header {
	masked := make([]core.Header, len(headers))
	for i, header := range headers {
		masked[i] = core.Header{Name: header.Name, Value: c.masker.Header(header.Name, header.Value)}
	}
	return masked
}
