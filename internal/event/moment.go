package event

// IsAfterTool reports whether a tool call has ended, well or not.
func (k Kind) IsAfterTool() bool { return k == PostTool || k == ToolFailure }

// EndsTurn reports whether the agent or a subagent is about to finish.
func (k Kind) EndsTurn() bool { return k == Stop || k == SubagentStop }
