package client

import (
	"strings"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// textParts is a message as OpenCode and omp hold it.
type textParts []struct {
	Type string `json:"type"`
	Text string `json:"text"`
}

func (parts textParts) text() string {
	var texts []string
	for _, part := range parts {
		if part.Type == "text" {
			texts = append(texts, part.Text)
		}
	}
	return strings.Join(texts, "\n")
}

// pluginAnswer is read by the plugins that install writes for OpenCode and omp.
type pluginAnswer struct {
	Decision string `json:"decision,omitempty"`
	Reason   string `json:"reason,omitempty"`
	Context  string `json:"context,omitempty"`
	Notice   string `json:"notice,omitempty"`
}

func answerPlugin(ev event.Event, a event.Answer) pluginAnswer {
	out := pluginAnswer{Notice: a.Notice}
	blocksPrompts := ev.Client == event.OpenCode
	isBlockablePrompt := ev.Kind == event.Prompt && blocksPrompts
	blockable := ev.Kind == event.PreTool || ev.Kind == event.Stop || isBlockablePrompt
	switch {
	case a.Verdict == model.Ask && ev.Kind == event.PreTool && ev.Client == event.Omp:
		out.Decision, out.Reason, out.Context = "ask", a.Reason, a.Context
	case a.Verdict == model.Ask && ev.Kind == event.PreTool, a.Verdict == model.Deny && blockable:
		out.Decision, out.Reason = "deny", reasonAndContext(a)
	default:
		out.Context = feedback(a)
	}
	return out
}
