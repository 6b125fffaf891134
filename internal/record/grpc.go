package record

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	statuspb "google.golang.org/genproto/googleapis/rpc/status"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/capture"
	"github.com/a2aplayground/a2a-playground/internal/grpcjson"
)

const (
	statusHeader  = "Grpc-Status"
	messageHeader = "Grpc-Message"
	detailsHeader = "Grpc-Status-Details-Bin"
)

func isGRPC(header http.Header) bool {
	contentType := header.Get("Content-Type")
	return contentType == "application/grpc" || contentType == "application/grpc+proto"
}

// moveStatusToTrailers is for an answer that is only a head. ReverseProxy sends a head at once and
// leaves the stream open, and a client then looks for the status in trailers.
func moveStatusToTrailers(response *http.Response) {
	if response.Header.Get(statusHeader) == "" {
		return
	}
	response.Trailer = http.Header{}
	for _, name := range []string{statusHeader, messageHeader, detailsHeader} {
		if value := response.Header.Get(name); value != "" {
			response.Trailer.Set(name, value)
			response.Header.Del(name)
		}
	}
}

// showGRPCRequest turns the request into JSON. A message that cannot be read leaves it without a body.
func showGRPCRequest(request core.Request, in *http.Request) core.Request {
	message, err := readFrame(bytes.NewReader(request.Body), in.Header)
	request.Binding, request.Headers, request.Body = core.GRPC, grpcjson.Headers(request.Headers, grpcjson.MediaType), nil
	if err == nil {
		request.Body, _ = grpcjson.MethodAt(in.URL.Path).DecodeRequest(message)
	}
	return request
}

func (c *call) readGRPCAnswer(body io.Reader, response *http.Response, metadata http.Header) error {
	answer := grpcjson.Answer{Method: grpcjson.MethodAt(c.in.URL.Path), Metadata: capture.Headers(metadata), To: c.exchange}
	for {
		message, err := readFrame(body, metadata)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return err
		}
		if err := answer.Message(message, time.Now()); err != nil {
			return err
		}
	}
	ending, err := statusOf(response.Trailer)
	if err != nil {
		return err
	}
	answer.Status(ending, time.Now())
	return nil
}

// readFrame reads one message: a byte that says whether it is compressed, its length, and its bytes.
func readFrame(from io.Reader, header http.Header) ([]byte, error) {
	var head struct {
		Compressed bool
		Length     uint32
	}
	if err := binary.Read(from, binary.BigEndian, &head); err != nil {
		return nil, err
	}
	if head.Length > capture.MaxSize {
		return nil, fmt.Errorf("a gRPC message claims %d bytes", head.Length)
	}
	message := make([]byte, head.Length)
	if _, err := io.ReadFull(from, message); err != nil {
		return nil, io.ErrUnexpectedEOF
	}
	if head.Compressed {
		return decodeWhole(header.Get("Grpc-Encoding"), message), nil
	}
	return message, nil
}

func statusOf(trailer http.Header) (*status.Status, error) {
	code, err := strconv.ParseInt(trailer.Get(statusHeader), 10, 32)
	if err != nil {
		return nil, errors.New("the gRPC call ended without a status")
	}
	// The message and the details are optional, so what cannot be read of them is left out.
	ending := &statuspb.Status{}
	details, _ := base64.RawStdEncoding.DecodeString(strings.TrimRight(trailer.Get(detailsHeader), "="))
	_ = proto.Unmarshal(details, ending)
	ending.Code = int32(code)
	ending.Message, _ = url.PathUnescape(trailer.Get(messageHeader))
	return status.FromProto(ending), nil
}
