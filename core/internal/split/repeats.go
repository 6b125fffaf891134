package split

import (
	"hash/maphash"
	"strings"
	"unicode"

	"github.com/a2aplayground/a2a-playground/core/internal/grow"
	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// A server logs one event when it is queued, taken, saved and sent. Those are one event. The same
// content twice at one stage is two, as when a stream has two equal chunks.

// repeats counts what each stage of a log has shown.
type repeats struct {
	// stage names the statement that logged the latest value, which ended at end.
	stage uint64
	end   int
	// Most logs have one stage, and so no repeats. Its values are only kept until another is met.
	firstStage  uint64
	firstValues []string
	// logged counts by content and stage, and taken by content alone.
	logged map[[2]uint64]int
	taken  map[uint64]sighting
}

type sighting struct {
	count int
	// envelope is the hash of the whole JSON-RPC response that the content came in, or 0.
	envelope uint64
}

var hashSeed = maphash.MakeSeed()

// loggedAgain reports whether a value in a log is one that an earlier stage has logged.
func (s *splitter) loggedAgain(v tree.Value) bool {
	inLog := s.setting == prose || s.stream > 0 && s.layers > 0 && s.head == nil
	if !inLog || s.inCode || s.inFence && !s.printed {
		return false
	}
	r := &s.printouts.repeats
	r.followStage(v.Source().Paste(), rule.SpanOf(v))
	if r.logged == nil && (r.firstValues == nil || r.stage == r.firstStage) {
		r.firstStage, r.firstValues = r.stage, grow.Append(r.firstValues, v.Raw())
		return false
	}
	if r.logged == nil {
		r.countFirstStage()
	}
	return r.count(v, r.stage)
}

func (r *repeats) countFirstStage() {
	r.logged, r.taken = map[[2]uint64]int{}, map[uint64]sighting{}
	parser := tree.Borrow()
	defer parser.Return()
	for _, json := range r.firstValues {
		r.count(parser.Read(json), r.firstStage)
	}
	r.firstValues = nil
}

// count notes that a stage logged a value, and reports whether another stage has done so as often.
func (r *repeats) count(v tree.Value, stage uint64) bool {
	content, envelope := fingerprint(v)
	key := [2]uint64{content, stage}
	r.logged[key]++
	earlier := r.taken[content]
	answersAnother := envelope != 0 && earlier.envelope != 0 && envelope != earlier.envelope
	if r.logged[key] <= earlier.count && !answersAnother {
		return true
	}
	r.taken[content] = sighting{earlier.count + 1, envelope}
	return false
}

// followStage takes the stage from the words before a value, or from the heading above it. A value
// with neither belongs to the statement that logged the one before.
func (r *repeats) followStage(paste string, value text.Span) {
	const longestPrefix = 400
	before := paste[min(max(r.end, value.From-longestPrefix), value.From):value.From]
	r.end = value.To
	before = before[:text.SkipSpaceBack(before, len(before))]
	label := before[strings.LastIndexByte(before, '\n')+1:]
	if stage, hasWords := stageOf(label); hasWords {
		r.stage = stage
	}
}

// stageOf hashes a label without its words that hold digits, since times, ids and counters differ from line to line.
func stageOf(label string) (stage uint64, hasWords bool) {
	const prime = 1099511628211
	for at := text.SkipSpace(label, 0); at < len(label); at = text.SkipSpace(label, at) {
		from, hash, hasDigit := at, stage, false
		for ; at < len(label) && !text.IsSpace(label[at]); at++ {
			hash, hasDigit = (hash^uint64(label[at]))*prime, hasDigit || text.IsDigit(label[at])
		}
		if !hasDigit {
			stage, hasWords = hash*prime, hasWords || strings.ContainsFunc(label[from:at], unicode.IsLetter)
		}
	}
	return stage, hasWords
}

// fingerprint hashes the task, message or update in a value, whatever wraps it. A request counts as a whole.
func fingerprint(v tree.Value) (content, envelope uint64) {
	payload := v
	if result := v.Get("result"); result.Exists() {
		payload, envelope = result, mix(1, hashValue(v.Get("id")))
	}
	inner, _ := identify.Content(payload)
	if !inner.Exists() || payload.Get("configuration").Exists() {
		return hashValue(v), 0
	}
	return hashValue(inner), envelope
}

// hashValue ignores the order of members and the spelling of strings and numbers.
func hashValue(v tree.Value) uint64 {
	sum := uint64(v.Kind())
	switch v.Kind() {
	case tree.Object:
		for name, member := range v.Members() {
			sum += mix(maphash.String(hashSeed, name), hashValue(member))
		}
	case tree.Array:
		for item := range v.Items() {
			sum = mix(sum, hashValue(item))
		}
	case tree.String:
		sum += maphash.String(hashSeed, v.Str())
	default:
		sum += maphash.String(hashSeed, strings.TrimSuffix(v.Raw(), ".0"))
	}
	return sum
}

func mix(a, b uint64) uint64 { return maphash.Comparable(hashSeed, [2]uint64{a, b}) }
