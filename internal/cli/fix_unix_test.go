//go:build unix

package cli_test

import (
	"os"
	"syscall"
	"testing"
)

func TestWriteRefusesAPipe(t *testing.T) {
	inFolder(t, nil)
	must(t, syscall.Mkfifo("pipe", 0o600))
	wantIn(t, run(t, 2, "fix --write pipe").aside, "no regular file")
}

func TestWriteKeepsTheOwner(t *testing.T) {
	inFolder(t, files{"m": badMessage})
	if err := os.Chown("m", 1234, 5678); err != nil {
		t.Skip("only the superuser can give a file away")
	}
	run(t, 0, "fix --write m")
	wantFile(t, "m", goodMessage)
	var info syscall.Stat_t
	must(t, syscall.Stat("m", &info))
	if info.Uid != 1234 || info.Gid != 5678 {
		t.Errorf("the owner became %d:%d", info.Uid, info.Gid)
	}
	if entries, _ := os.ReadDir("."); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}
