package signature

import (
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// A checker may look for a card anywhere in a text. A verifier may not: whoever forges a card can
// put a signed one inside or beside it. So only a few shapes of text are verified at all.

var (
	noCard       = say.T("No Agent Card was found in the text. Check it to see why.", "文本中没有找到名片。请先检查文本以了解原因。")
	severalCards = say.T("The text holds several cards. Verify one at a time.", "文本中有多份名片，请逐一验证。")
	notAlone     = say.T(
		"The card stands inside or beside other JSON, which a client might read in its place. Give the card alone, as the agent serves it.",
		"名片位于其他 JSON 之内或之旁，客户端读到的可能是那些内容。请只提供名片本身，与智能体返回的保持一致。")
	notAsServed = say.T(
		"The card is not plain JSON, so no client would read it as it stands. Give it as the agent serves it.",
		"名片不是标准的 JSON，客户端无法按原样读取。请提供智能体实际返回的名片。")
)

// subjectFinder looks for the one value of a paste that a client would read as the card.
type subjectFinder struct {
	paste string
	pass  rule.Pass
	// use is given the first card, while its tree lives.
	use   func(card tree.Value, at *rule.Pass)
	cards int
	// crowded is set once anything else could be taken for the card.
	crowded bool
	// respelt is set for a printout or an abridged example, whose notation split does not report.
	respelt bool
	// isArchive is set if the paste is a HAR file and nothing else.
	isArchive bool
	// end is how far the paste has been read.
	end int
}

// findSubject hands the card to use. If it returns a problem, what use was given must not verify.
func findSubject(paste string, use func(card tree.Value, at *rule.Pass)) say.Text {
	f := subjectFinder{paste: paste, use: use}
	var whole tree.Value
	if len(paste) <= split.MaxInput {
		whole = tree.Read(paste)
	}
	f.isArchive = hasOnly(whole, "log")
	if whole.Exists() && !f.isArchive {
		f.pass.Root = whole
		f.document(whole)
	} else {
		split.Read(paste, split.Options{}, &f.pass, &f)
	}
	switch {
	case f.cards > 1:
		return severalCards
	case f.cards == 0:
		return noCard
	case f.crowded:
		return notAlone
	case f.respelt || f.pass.Counts[rule.Error] > 0:
		return notAsServed
	}
	return say.Text{}
}

// Head is part of split.Visitor.
func (f *subjectFinder) Head(head *split.Head) {
	before := f.passTo(head.Span)
	if !f.isArchive && opensObject(before) {
		f.crowded = true
	}
	for _, header := range head.Headers {
		f.passTo(header.Span)
	}
}

// passTo moves past a span, and returns the unread text before it.
func (f *subjectFinder) passTo(span text.Span) string {
	before := f.paste[min(f.end, span.From):span.From]
	f.end = max(f.end, span.To)
	return before[:text.SkipSpaceBack(before, len(before))]
}

// Piece is part of split.Visitor.
func (f *subjectFinder) Piece(piece *split.Piece) {
	before := f.passTo(piece.Span)
	enclosed := opensObject(before) || strings.HasSuffix(before, "[") || strings.HasSuffix(before, `"`)
	if piece.OpensList || piece.Head == nil && enclosed {
		f.crowded = true
	}
	answers := piece.Head != nil && !piece.Head.IsRequest()
	asksForCard := !answers && piece.Value.Get("method").Exists() && hasOnly(piece.Value, "jsonrpc", "id", "method", "params")
	if !asksForCard {
		f.respelt = f.respelt || piece.Printed || piece.Abridged
		f.document(piece.Value)
	}
}

func (f *subjectFinder) document(v tree.Value) {
	if hasOnly(v, "jsonrpc", "id", "result") {
		v = v.Get("result")
	}
	if !isCard(v) {
		f.crowded = true
		if !isCard(v.Get("result")) && !isCard(v.First()) {
			return
		}
	}
	f.cards++
	if f.cards == 1 {
		f.use(v, &f.pass)
	}
}

func isCard(v tree.Value) bool {
	t, _ := identify.Type(v)
	return t == model.AgentCard || v.Get("signatures").Exists()
}

// hasOnly reports whether v is an object with no other members than these, and each at most once.
func hasOnly(v tree.Value, names ...string) bool {
	for name := range v.Members() {
		i := slices.Index(names, name)
		if i < 0 {
			return false
		}
		names = slices.Concat(names[:i], names[i+1:])
	}
	return v.Kind() == tree.Object
}

func opensObject(before string) bool {
	for {
		_, after, found := strings.Cut(before, "{")
		if !found {
			return false
		}
		before = after[text.SkipSpace(after, 0):]
		if strings.HasPrefix(before, `"`) {
			return true
		}
	}
}
