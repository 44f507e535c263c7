package bash

import (
	"strconv"

	"mvdan.cc/sh/v3/syntax"

	"github.com/shellgate/shellgate/internal/model"
)

// previous is what $? and PIPESTATUS would prove. It is known only right after a statement of the same list or chain.
type previous struct {
	status model.Status
	stages []model.Status
}

func (r result) status() model.Status {
	return model.Status{Succeeded: r.ok.after, Failed: r.failed.after}
}

func (r result) asPrevious() previous { return previous{r.status(), r.stages} }

// statusesIn gives the exit statuses that a plain $? or ${PIPESTATUS[n]} stands for.
func (last previous) statusesIn(p *syntax.ParamExp) []model.Status {
	hasOperator := p.Exp != nil || p.Repl != nil || p.Slice != nil
	if hasOperator || p.Length || p.Excl {
		return nil
	}
	index := indexText(p.Index)
	switch {
	case p.Param.Value == "?" && last.status != (model.Status{}):
		return []model.Status{last.status}
	case p.Param.Value != "PIPESTATUS":
		return nil
	case index == "@" || index == "*":
		return last.stages
	case p.Index == nil:
		index = "0"
	}
	if n, err := strconv.Atoi(index); err == nil && n >= 0 && n < len(last.stages) {
		return last.stages[n : n+1]
	}
	return nil
}

// stagesOrSkipped is PIPESTATUS after `simple && pipeline`, where a failure may also be that of the first.
func stagesOrSkipped(stages []model.Status, skipped state) (either []model.Status) {
	for _, stage := range stages {
		if !skipped.dead {
			stage.Failed = model.Common(stage.Failed, skipped.after)
		}
		either = append(either, stage)
	}
	return either
}

func isSimple(stmt *syntax.Stmt) bool {
	_, isCall := stmt.Cmd.(*syntax.CallExpr)
	return isCall && !stmt.Negated
}
