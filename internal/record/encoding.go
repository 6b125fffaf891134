package record

import (
	"bytes"
	"errors"
	"io"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"

	"github.com/a2aplayground/a2a-playground/internal/client"
)

// decoders holds a reader for each Content-Encoding that clients commonly accept.
var decoders = map[string]func(io.Reader) (io.Reader, error){
	"gzip":    func(r io.Reader) (io.Reader, error) { return gzip.NewReader(r) },
	"deflate": func(r io.Reader) (io.Reader, error) { return zlib.NewReader(r) },
	"br":      func(r io.Reader) (io.Reader, error) { return brotli.NewReader(r), nil },
	// With one decoder it starts no goroutines, and so needs no closing.
	"zstd": func(r io.Reader) (io.Reader, error) { return zstd.NewReader(r, zstd.WithDecoderConcurrency(1)) },
}

func decode(encoding string, packed io.Reader, into io.Writer) error {
	plain, err := decoders[encoding](packed)
	if errors.Is(err, io.EOF) { // an empty body
		return nil
	}
	if err != nil {
		return err
	}
	_, err = io.Copy(into, plain)
	return err
}

// decodeWhole returns a body that it cannot unpack as it is.
func decodeWhole(encoding string, packed []byte) []byte {
	open := decoders[encoding]
	if open == nil {
		return packed
	}
	reader, err := open(bytes.NewReader(packed))
	if err != nil {
		return packed
	}
	plain, err := io.ReadAll(io.LimitReader(reader, client.MaxAnswer))
	if err != nil {
		return packed
	}
	return plain
}
