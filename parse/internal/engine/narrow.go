package engine

import (
	"slices"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// A read's effect has a view, which each filter that the content is piped through narrows, as in
// `cat .env | grep PORT`. The flow stays true to every step: the filter's output gets new nodes, and the
// old ones turn quiet, so that whatever else shows them is a read of its own.

// sources says that a stream is nothing but the lines of some files.
type sources struct {
	nodes []*model.Flow
	whole *model.Flow // the stream's flow when this was so; any change to the stream voids it
}

// maxFilters bounds the work on a long pipeline.
const maxFilters = 16

func (s Stream) sourceNodes() []*model.Flow {
	if s.sources == nil || s.sources.whole != s.Text.Flow {
		return nil
	}
	return s.sources.nodes
}

func (s Stream) madeOf(nodes []*model.Flow) Stream {
	if s.sources = nil; len(nodes) > 0 {
		s.sources = &sources{nodes, s.Text.Flow}
	}
	return s
}

// Joined is the stream as one piece of text, which a filter of lines takes or leaves whole.
func (s Stream) Joined() Stream { return s.madeOf(nil) }

// open gives a file's content as a read lets it out, and the view for that read's effect.
func (e *Engine) open(p model.Path, view model.View, quiet bool) (Stream, *model.View) {
	_, rewritten := e.files[p.Name]
	view.Elsewhere = view.Elsewhere || rewritten
	node := &model.Flow{Marks: model.FromFile, File: &p, Quiet: quiet, View: &view}
	content, effectView := e.contentAt(node), view
	if !quiet {
		e.views[node] = &effectView
	}
	if content.Text.Flow == node {
		content = content.madeOf([]*model.Flow{node})
	}
	return content, &effectView
}

// narrow gives the output of a command that only filters lines, with the files that they are from.
func (r *run) narrow(out Stream) Stream {
	if r.onlyCountsInput() {
		r.Filtered(*r.ctx.Stdin, model.LineRange{From: 1, To: 0})
	}
	if r.out != nil || r.Spec.Network || !r.passesLinesOn() {
		return out.madeOf(nil)
	}
	if r.ctx.Stdin == nil || r.Spec.Stdin == grammar.Text || !r.readsStdin() {
		if r.tookOthers {
			return out.madeOf(nil)
		}
		return out.madeOf(r.sourceFiles)
	}
	if !r.taken.empty() || out.Text.Flow != r.ctx.Stdin.Text.Flow {
		return out.madeOf(nil)
	}
	filters := r.filtersOnce()
	if len(filters) == 0 && !r.ctx.Stdin.touched {
		return out.madeOf(r.ctx.Stdin.sourceNodes())
	}
	if filtered, ok := r.Filtered(*r.ctx.Stdin, filters...); ok {
		return filtered
	}
	return out.madeOf(nil)
}

// onlyCountsInput reports whether no line that is piped into the command comes out, as with wc.
func (r *run) onlyCountsInput() bool {
	isAsItSeems := r.cmd.IsProven() && !r.cmd.Local && !r.Spec.Network
	counts := isAsItSeems && r.Spec.Output == grammar.PrintsSummary
	return counts && r.ctx.Stdin != nil && r.readsStdin()
}

// Filtered is a stream after some filters, if it is the lines of files and nothing else has read from it.
func (e *Engine) Filtered(in Stream, filters ...model.Filter) (out Stream, ok bool) {
	nodes := in.sourceNodes()
	tooLong := slices.ContainsFunc(nodes, func(node *model.Flow) bool { return len(node.View.Filters) > maxFilters })
	if len(nodes) == 0 || in.touched || tooLong {
		return out, false
	}
	out = Opaque(nil)
	narrowed := make([]*model.Flow, len(nodes))
	for i, node := range nodes {
		narrowed[i] = e.narrowed(node, filters, len(nodes) > 1)
		out.Text.Flow = model.Join(out.Text.Flow, narrowed[i])
	}
	return out.madeOf(narrowed), true
}

// FirstField is the flow of what stands before a delimiter in a stream's lines. The rest of them can still be read.
func (e *Engine) FirstField(in Stream, delimiter string) *model.Flow {
	nodes := in.sourceNodes()
	if len(nodes) != 1 || !nodes[0].Quiet || in.mayStartMidLine() {
		return in.Text.Flow
	}
	field := []model.Filter{model.Columns{Delimiter: delimiter, From: 1, To: 1}, model.Reorder{}}
	return e.narrowed(nodes[0], field, false)
}

func (r *run) passesLinesOn() bool {
	switch r.Spec.Output {
	case grammar.PrintsRemotes, grammar.PrintsGitSettings, grammar.PrintsPatch:
		return true
	case "", grammar.PrintsCopy, grammar.PrintsLines, grammar.PrintsMatches:
		return r.Spec.Output == grammar.PrintsCopy || len(r.traits.Given) > 0
	default:
		return false
	}
}

// narrowed is a file's node after more filters.
func (e *Engine) narrowed(node *model.Flow, filters []model.Filter, amongOthers bool) *model.Flow {
	view := *node.View
	if amongOthers || node.File.Glob || e.isFolder(*node.File) {
		filters = slices.Concat([]model.Filter{model.Reorder{}}, filters)
	}
	view.Filters = slices.Concat(view.Filters, filters)
	next := *node
	next.View = &view
	if effectView := e.views[node]; effectView != nil {
		effectView.Filters, node.Quiet = view.Filters, true
		e.views[&next] = effectView
		delete(e.views, node)
	}
	return &next
}

// filtersOnce is [run.lineFilters], which most commands never need.
func (r *run) filtersOnce() []model.Filter {
	if r.narrowing == nil {
		r.narrowing = new(r.lineFilters())
	}
	return *r.narrowing
}

// divert records that what a patch or a search comes upon goes into a file, so that only a read of that shows it.
func (e *Engine) divert(s Stream) {
	for _, node := range s.sourceNodes() {
		if node.View.Patch || e.isFolder(*node.File) {
			e.narrowed(node, []model.Filter{model.LineRange{From: 1, To: 0}}, false)
		}
	}
}

// settle keeps later filters from narrowing the reads whose content has already gone somewhere.
func (e *Engine) settle(s Stream) {
	for _, node := range s.sourceNodes() {
		delete(e.views, node)
	}
}
