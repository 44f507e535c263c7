package engine

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
)

// Stream is what is known of a command's output or a file's content. The zero value is empty.
type Stream struct {
	Text  model.Word   // with holes for what is not known; its Flow is the stream's
	Names []model.Word // set when each line is a file name that one of these stands for
	File  *model.Path  // set when the stream is exactly this file's content

	sources *sources

	afterToken  string // each line starts with a token and then this
	tokenFields string // it is JSON in which these fields are tokens

	unsure    bool // the known text may be absent or repeated
	touched   bool // an earlier command may have read a part of it
	lineTaken bool // all that was read of it is whole lines
}

// Opaque is a stream of which only the origin is known.
func Opaque(flow *model.Flow) Stream { return Stream{Text: model.Unknown(flow)} }

// Lines is a stream of file names.
func Lines(names []model.Word, flow *model.Flow) Stream {
	return Stream{Text: model.Unknown(flow), Names: names}
}

func (s Stream) empty() bool { return s.Text.Text == "" && s.Text.Flow == nil }

// maxJoinedText bounds the copying when a long chain prints piece by piece.
const maxJoinedText = 64 << 10

// Then is this stream followed by another.
func (s Stream) Then(next Stream) Stream {
	addsNothing := next.Text.Text == model.Hole && strings.HasSuffix(s.Text.Text, model.Hole) && s.Text.Wild()
	flow := model.Join(s.Text.Flow, next.Text.Flow)
	switch {
	case next.empty():
		return s
	case s.empty():
		return next
	case s.Names != nil && next.Names != nil && len(s.Names) < limit.Possibilities:
		return Lines(slices.Concat(s.Names, next.Names), flow)
	case len(s.Text.Text) > maxJoinedText || addsNothing:
		return s.Vague(flow)
	}
	return Stream{Text: model.Concat(s.Text, next.Text), unsure: s.unsure || next.unsure}
}

// Vague is the stream with something unknown after it, as when a part is
// printed only sometimes. The known text stays, so that danger in it is still found.
func (s Stream) Vague(flow *model.Flow) Stream {
	text := s.Text
	if !strings.HasSuffix(text.Text, model.Hole) {
		text = model.Concat(text, model.Unknown(nil))
	}
	text.Flow, text.Plain, text.Folder = model.Join(text.Flow, flow), false, ""
	return Stream{Text: text, unsure: strings.Trim(text.Text, model.Hole) != ""}
}

// Consume records that a builtin has read an unknown part of the stream, or only whole lines.
func (s *Stream) Consume(wholeLines bool) {
	s.lineTaken = wholeLines && (s.lineTaken || !s.touched)
	s.touched = true
}

// mayStartMidLine reports whether an earlier command may have read a part of a line.
func (s Stream) mayStartMidLine() bool { return s.touched && !s.lineTaken }

// Unsure reports whether the stream may also be some text quite unlike the known one.
func (s Stream) Unsure() bool { return s.unsure }

// Sometimes is the stream of a branch that may not be taken.
func (s Stream) Sometimes() Stream {
	if s.empty() || s.Names != nil {
		return s
	}
	return s.Vague(nil)
}

// partial marks names as an upper bound, as after a filter.
func partial(names []model.Word) []model.Word {
	names = slices.Clone(names)
	for i := range names {
		names[i].Partial = true
		if reach := names[i].Reach; reach != nil && reach.Exact {
			narrowed := *reach
			narrowed.Exact, names[i].Reach = false, &narrowed
		}
	}
	return names
}
