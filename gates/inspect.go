package gates

import (
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/gates/internal/inspect"
	"github.com/shellgate/shellgate/internal/redact"
)

// inspect says what the gate's inspection finds wrong, or gives "".
func (k *keeper) inspect(hit selector.Hit) string {
	switch k.gate.Inspect {
	case policy.InspectErrors:
		return k.moreErrors()
	case policy.InspectFile:
		return inspect.File(k.Machine, k.gate, k.gate.Origin.Scope.From(k.Zones.Project), k.memory.Conversation)
	case policy.InspectReply:
		return inspect.Reply(k.gate, k.Event.Reply)
	case policy.InspectCheckout:
		return k.reportCheckout(hit)
	case policy.InspectCredentials:
		texts := []string{k.Event.Prompt, k.Event.Reply}
		if hit.Effect != nil {
			texts = append(texts, hit.Effect.Content)
		} else if hit.Command != nil {
			texts = append(texts, hit.Command.Source)
		}
		if kind, found := redact.Find(strings.Join(texts, "\n")); found {
			return "This holds a credential (" + kind + ")."
		}
	}
	return ""
}
