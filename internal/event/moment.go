package event

// IsAfterTool reports whether a tool call has ended, well or not.
func (k Kind) IsAfterTool() bool { return k == PostTool || k == ToolFailure }

// EndsTurn reports whether the agent or a subagent is about to finish.
func (k Kind) EndsTurn() bool { return k == Stop || k == SubagentStop }

// SendsBack reports whether a refusal sends the agent back to work, which most clients would do for ever.
func (k Kind) SendsBack() bool { return k.EndsTurn() || k == TaskCompleted || k == TeammateIdle }
