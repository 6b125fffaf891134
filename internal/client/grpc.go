package client

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/stats"
	"google.golang.org/grpc/status"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/capture"
	"github.com/a2aplayground/a2a-playground/internal/grpcjson"
)

func (c *Client) prepareGRPC(target *url.URL, request core.Request, r *receiver) (transfer, error) {
	method := grpcjson.MethodAt(target.Path)
	message, err := method.EncodeRequest(request.Body)
	if err != nil {
		return nil, err
	}
	call := &grpcCall{
		target:   target,
		metadata: metadata.MD{},
		message:  append(message, r.call.ExtraProtobuf...),
		answer:   grpcjson.Answer{Method: method, To: r},
	}
	for _, header := range request.Headers {
		call.metadata.Append(header.Name, header.Value)
	}
	return call.transfer, nil
}

// grpcCall has a connection of its own, so that an agent which has just restarted meets no back-off.
type grpcCall struct {
	target   *url.URL
	metadata metadata.MD
	message  []byte
	answer   grpcjson.Answer
	trailers trailerWatch
}

func (g *grpcCall) transfer(ctx context.Context) error {
	security := credentials.NewTLS(&tls.Config{})
	if g.target.Scheme == "http" {
		security = insecure.NewCredentials()
	}
	// passthrough leaves out the resolver that would ask DNS for balancers and a service's settings.
	connection, err := grpc.NewClient("passthrough:///"+HostPort(g.target),
		grpc.WithTransportCredentials(security), grpc.WithUserAgent(userAgent), grpc.WithStatsHandler(&g.trailers))
	if err != nil {
		return err
	}
	defer connection.Close() //nolint:errcheck // The call is over.

	err = g.exchange(metadata.NewOutgoingContext(ctx, g.metadata), connection)
	ending, isStatus := status.FromError(err)
	switch {
	case !isStatus || ctx.Err() != nil:
		return err
	case err == nil || g.trailers.seen.Load() || isRefusal(ending.Code()):
		g.answer.Status(ending, time.Now())
		return nil
	case ending.Code() == codes.ResourceExhausted:
		return errTooLarge
	}
	return errors.New(ending.Message())
}

// isRefusal reports whether grpc-go makes this code of a plain HTTP refusal, such as a gateway's 401.
func isRefusal(code codes.Code) bool {
	return code == codes.Unauthenticated || code == codes.PermissionDenied || code == codes.Unimplemented
}

func (g *grpcCall) exchange(ctx context.Context, connection *grpc.ClientConn) error {
	// On the wire, a unary call is a stream of one message.
	stream, err := connection.NewStream(ctx, &grpc.StreamDesc{ServerStreams: true}, g.target.Path,
		grpc.ForceCodec(rawCodec{}), grpc.MaxCallRecvMsgSize(MaxAnswer))
	if err != nil {
		return err
	}
	if err := stream.SendMsg(&g.message); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	header, _ := stream.Header() // RecvMsg returns its error.
	g.answer.Metadata = capture.Headers(http.Header(header))
	for ctx.Err() == nil {
		var message []byte
		err := stream.RecvMsg(&message)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if err := g.answer.Message(message, time.Now()); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// rawCodec passes on messages that are protobuf already.
type rawCodec struct{}

func (rawCodec) Name() string { return "proto" }

func (rawCodec) Marshal(message any) ([]byte, error) { return *message.(*[]byte), nil }

func (rawCodec) Unmarshal(data []byte, message any) error {
	*message.(*[]byte) = data
	return nil
}

// trailerWatch tells a status that the agent sent from one that grpc-go made of a failure.
type trailerWatch struct{ seen atomic.Bool }

func (w *trailerWatch) HandleRPC(_ context.Context, event stats.RPCStats) {
	if _, is := event.(*stats.InTrailer); is {
		w.seen.Store(true)
	}
}

func (*trailerWatch) TagRPC(ctx context.Context, _ *stats.RPCTagInfo) context.Context   { return ctx }
func (*trailerWatch) TagConn(ctx context.Context, _ *stats.ConnTagInfo) context.Context { return ctx }
func (*trailerWatch) HandleConn(context.Context, stats.ConnStats)                       {}
