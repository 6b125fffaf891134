package conformance

import (
	a2apb "github.com/a2aproject/a2a-go/v2/a2apb/v1"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/dynamicpb"
)

var official = (&a2apb.AgentCard{}).ProtoReflect().Descriptor().ParentFile().Messages()

// decodeStrictly reads JSON as a message of a2a.proto, refusing unknown members.
func decodeStrictly(typeName, json string) error {
	return protojson.Unmarshal([]byte(json), dynamicpb.NewMessage(official.ByName(protoreflect.Name(typeName))))
}
