package event

// HasTool reports whether events of this kind name a tool and its arguments.
func (k Kind) HasTool() bool { return k.IsBeforeTool() || k.IsAfterTool() }

// IsBeforeTool reports whether a tool call is yet to run.
func (k Kind) IsBeforeTool() bool { return k == PreTool || k == PermissionRequest }

// IsAfterTool reports whether a tool call has ended, well or not.
func (k Kind) IsAfterTool() bool { return k == PostTool || k == ToolFailure }

// EndsTurn reports whether the agent or a subagent is about to finish.
func (k Kind) EndsTurn() bool { return k == Stop || k == SubagentStop }

// SendsBack reports whether a refusal sends the agent back to work, which most clients would do for ever.
func (k Kind) SendsBack() bool { return k.EndsTurn() || k == TaskCompleted || k == TeammateIdle }
