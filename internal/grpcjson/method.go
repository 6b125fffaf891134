// Package grpcjson shows A2A's gRPC calls as the JSON that HTTP+JSON would carry, by the official descriptors.
package grpcjson

import (
	"bytes"
	"fmt"
	"strings"

	a2apb "github.com/a2aproject/a2a-go/v2/a2apb/v1"
	"github.com/goccy/go-json/jsontext"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/dynamicpb"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/a2aplayground/a2a-playground/core"
)

// Method converts the messages of one gRPC method.
type Method struct {
	input, output protoreflect.MessageDescriptor
	streams       bool
}

// MethodAt returns the method at a path. One that A2A lacks has empty messages.
func MethodAt(path string) Method {
	service := (&a2apb.Task{}).ProtoReflect().Descriptor().ParentFile().Services().Get(0)
	method := service.Methods().ByName(protoreflect.Name(strings.TrimPrefix(path, core.GRPCService)))
	if method == nil {
		empty := (&emptypb.Empty{}).ProtoReflect().Descriptor()
		return Method{input: empty, output: empty}
	}
	return Method{input: method.Input(), output: method.Output(), streams: method.IsStreamingServer()}
}

// EncodeRequest turns a request's JSON into protobuf.
func (m Method) EncodeRequest(json []byte) ([]byte, error) {
	message := dynamicpb.NewMessage(m.input)
	if err := protojson.Unmarshal(json, message); err != nil {
		return nil, fmt.Errorf("%w: the body is no %s: %w", core.ErrNotExpressible, m.input.Name(), err)
	}
	return proto.Marshal(message)
}

// DecodeRequest turns a request's protobuf into JSON.
func (m Method) DecodeRequest(wire []byte) ([]byte, error) { return decode(m.input, wire) }

func decode(descriptor protoreflect.MessageDescriptor, wire []byte) ([]byte, error) {
	message := dynamicpb.NewMessage(descriptor)
	if err := proto.Unmarshal(wire, message); err != nil {
		return nil, err
	}
	json, err := marshal(message)
	if err != nil || descriptor.Name() != "ListTasksResponse" {
		return json, err
	}
	return withDefaults(json, message), nil
}

// marshal takes out the spaces that protojson adds at random.
func marshal(message proto.Message) ([]byte, error) {
	json, err := protojson.Marshal(message)
	if err != nil {
		return nil, err
	}
	return jsontext.AppendFormat(nil, json)
}

// withDefaults writes out a message's own empty fields. Protobuf cannot tell them from absent ones,
// and a task list must have them all.
func withDefaults(json []byte, message protoreflect.Message) []byte {
	var members [][]byte
	if written := json[1 : len(json)-1]; len(written) > 0 {
		members = append(members, written)
	}
	fields := message.Descriptor().Fields()
	for i := range fields.Len() {
		field := fields.Get(i)
		if !message.Has(field) {
			members = append(members, fmt.Appendf(nil, "%q:%s", field.JSONName(), emptyValue(field)))
		}
	}
	return fmt.Appendf(nil, "{%s}", bytes.Join(members, []byte(",")))
}

func emptyValue(field protoreflect.FieldDescriptor) string {
	switch {
	case field.IsList():
		return "[]"
	case field.Kind() == protoreflect.StringKind:
		return `""`
	}
	return "0"
}
