package rule

import "github.com/a2aplayground/a2a-playground/core/internal/say"

// Titles that many fixes share.
var (
	Write  = say.T("Write %s", "改为 %s")
	Rename = say.T("Rename to %q", "重命名为 %q")
	Remove = say.T("Remove %s", "删除 %s")
	Add    = say.T("Add %q", "添加 %q")
)
