package engine

import (
	"encoding/hex"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// takeEndpoint records the file that a forge's API shows, as one on another machine.
func (r *run) takeEndpoint(endpoint model.Word) {
	lists := r.Catalogue.Lists()
	name := fileIn(endpoint.Text, lists.FileEndpoints)
	if strings.Contains(name, model.Hole) || grammar.FitsList(lists.BlobEndpoints, endpoint.Text) {
		r.cmd.Doubts("which file it shows is not known")
		return
	}
	if name == "" {
		return
	}
	ctx := r.ctx
	defer func() { r.ctx = ctx }()
	r.ctx.Remote, r.ctx.Dirs = true, []string{model.RemoteDir}
	r.take(model.Read, model.Literal("./"+name))
}

// fileIn gives what stands for the * of the first shape that an endpoint has, or "".
func fileIn(endpoint, shapes string) string {
	endpoint = endpoint[:strings.IndexAny(endpoint+"?", "?#")]
	for shape := range strings.FieldsSeq(shapes) {
		before, after, _ := strings.Cut(shape, "*")
		_, rest, hasStart := strings.Cut(endpoint, before)
		if name, hasEnd := strings.CutSuffix(rest, after); hasStart && hasEnd {
			return unescaped(name)
		}
	}
	return ""
}

// unescaped stands in for net/url, which would add to every event's start-up.
func unescaped(text string) string {
	pieces := strings.Split(text, "%")
	for i, piece := range pieces[1:] {
		digits := piece[:min(2, len(piece))]
		if letter, err := hex.DecodeString(digits); err == nil {
			pieces[i+1] = string(letter) + piece[len(digits):]
		}
	}
	return strings.Join(pieces, "")
}
