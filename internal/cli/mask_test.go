package cli_test

import "testing"

func TestMask(t *testing.T) {
	const request = "GET /tasks/T-1 HTTP/1.1\nA2A-Version: 1.0\nX-Gate: "
	inFolder(t, files{"log": "INFO key s3cret\n" + request + "s3cret\n\n"})

	if got := run(t, 0, "mask log").out; got != request+"REDACTED-1\n\n" {
		t.Errorf("%q", got)
	}
	wantIn(t, run(t, 0, "mask --format json log").out, `"masked":["X-Gate"],"alters":false`)
	run(t, 2, "mask missing")
}
