package signature

import (
	"bytes"
	"encoding/binary"
	"slices"
	"time"
)

// Just enough DER to move a public key between its containers; encoding/asn1 needs math/big and
// reflection. The host's library judges the key itself.

const (
	tagInteger   = 0x02
	tagBitString = 0x03
	tagUTCTime   = 0x17
	tagSequence  = 0x30
	// tagVersion marks the optional first field of a certificate.
	tagVersion = 0xa0
)

type element struct {
	tag     byte
	content []byte
}

// time reads a certificate's date. A year of two digits lies between 1950 and 2049.
func (e element) time() (time.Time, error) {
	written := string(e.content)
	switch {
	case e.tag != tagUTCTime:
	case written < "50":
		written = "20" + written
	default:
		written = "19" + written
	}
	return time.Parse("20060102150405Z0700", written)
}

// elements splits DER into its top-level elements, stopping at the first that is damaged.
func elements(der []byte) []element {
	var found []element
	for len(der) >= 2 {
		length, at := int(der[1]), 2
		if width := length - 0x80; width >= 0 {
			if width > 3 || at+width > len(der) {
				break
			}
			for length = 0; at < 2+width; at++ {
				length = length<<8 | int(der[at])
			}
		}
		if at+length > len(der) {
			break
		}
		found, der = append(found, element{der[0], der[at : at+length]}), der[at+length:]
	}
	return found
}

// inside returns the elements within the first element of der.
func inside(der []byte) []element {
	if outer := elements(der); len(outer) > 0 {
		return elements(outer[0].content)
	}
	return nil
}

func encode(tag byte, contents ...[]byte) []byte {
	content := slices.Concat(contents...)
	if len(content) < 0x80 {
		return slices.Concat([]byte{tag, byte(len(content))}, content)
	}
	length := bytes.TrimLeft(binary.BigEndian.AppendUint64(nil, uint64(len(content))), "\x00")
	return slices.Concat([]byte{tag, 0x80 | byte(len(length))}, length, content)
}

func encodeUnsigned(number []byte) []byte {
	number = bytes.TrimLeft(number, "\x00")
	if len(number) == 0 || number[0] >= 0x80 {
		return encode(tagInteger, []byte{0}, number)
	}
	return encode(tagInteger, number)
}
