package syntax

import "strings"

// chain reads an assignment, or pipelines joined by && and ||. It returns nil
// when no statement starts here.
func (p *parser) chain() Node {
	if p.skipSpace(); p.atStatementEnd() {
		return nil
	}
	head := p.expression()
	if head != nil {
		if operator := p.assignmentOperator(); operator != "" {
			p.skipLines()
			p.enter()
			value := p.required(p.statement(), "a value after "+operator)
			p.leave()
			return &Assignment{Span: between(head, value), Target: head, Operator: operator, Value: value}
		}
	}
	last := p.pipeline(head)
	pipelines, operators := []*Pipeline{last}, []string(nil)
	for p.atAny("&&", "||") {
		operators = append(operators, p.src[p.pos:p.pos+2])
		p.pos += 2
		p.skipLines()
		last = p.pipeline(p.expression())
		pipelines = append(pipelines, last)
	}
	if p.accept("&") {
		for _, pipeline := range pipelines {
			pipeline.Background = true
		}
	} else if !p.atStatementEnd() {
		p.unexpected()
	}
	if operators == nil {
		return last
	}
	return &Chain{Span: between(pipelines[0], last), Pipelines: pipelines, Operators: operators}
}

func (p *parser) atStatementEnd() bool {
	r := p.peek()
	return r == endOfText || isNewline(r) || isOneOf(r, ";)}")
}

func (p *parser) assignmentOperator() string {
	p.skipSpace()
	if isDash(p.peek()) && p.peekSecond() == '=' {
		p.next()
		p.next()
		return "-="
	}
	for _, operator := range [...]string{"=", "+=", "*=", "/=", "%=", "??="} {
		if p.accept(operator) {
			return operator
		}
	}
	return ""
}

// pipeline starts with head, if the caller found an expression there.
func (p *parser) pipeline(head Node) *Pipeline {
	var stages []*Stage
	if head == nil {
		stages = append(stages, p.command())
	} else {
		stage := &Stage{Span: head.Where(), Body: head}
		for p.skipSpace(); p.redirect(stage); {
			p.skipSpace()
		}
		stages = append(stages, stage)
	}
	for p.acceptPipe() {
		p.skipLines()
		stages = append(stages, p.command())
	}
	return &Pipeline{Span: between(stages[0], stages[len(stages)-1]), Stages: stages}
}

// acceptPipe also takes a | that starts the next line.
func (p *parser) acceptPipe() bool {
	start := p.pos
	if p.skipLines(); !p.at("||") && p.accept("|") {
		return true
	}
	p.pos = start
	return false
}

func (p *parser) command() *Stage {
	start := p.pos
	command := &Command{}
	second := p.peekSecond()
	switch {
	case p.at("&") && second != '&',
		p.at(".") && (endsWord(second) || isOneOf(second, `$"'`)):
		command.Operator = p.src[p.pos]
		p.next()
		p.skipSpace()
		if r := p.peek(); p.at("--%") {
			p.fail("missing a command")
		} else if isDash(r) || r == '>' || isDigit(r) {
			command.Name = p.commandName()
		} else {
			command.Name = p.required(p.argument(), "a command")
		}
	case endsWord(p.peek()) || p.at("<"):
		p.unexpected()
	case p.at("$") && p.atVariable(), isQuote(p.peek()):
		p.fail("an expression can only start a pipeline")
	default:
		command.Name = p.commandName()
	}
	command.Span = p.from(start)
	stage := &Stage{Span: command.Span, Body: command}
	for flagsEnded := false; ; {
		if p.skipSpace(); p.atStatementEnd() || p.at("|") || p.at("&") {
			return stage
		}
		if p.redirect(stage) {
			continue
		}
		arg := p.commandElement(flagsEnded)
		command.Args = append(command.Args, arg)
		command.End, stage.End = arg.Where().End, arg.Where().End
		if text, ok := arg.(*Text); ok && text.Bare && text.Value == "--" {
			flagsEnded = true
		}
	}
}

// commandName reads a name with no & before it, in which nothing is expanded.
func (p *parser) commandName() Node {
	start := p.pos
	// PowerShell takes any token for a name, and these end sooner than a word does.
	if p.redirectOperator() != nil || p.accept("]") || p.acceptFlag() {
		return &Text{Span: p.from(start), Value: p.src[start:p.pos]}
	}
	name := p.word()
	template, expands := name.(*Template)
	if !expands {
		return name
	}
	var value strings.Builder
	for _, part := range template.Parts {
		if text, ok := part.(*Text); ok {
			value.WriteString(text.Value)
		} else {
			value.WriteString(p.src[part.Where().Start-p.base : part.Where().End-p.base])
		}
	}
	return &Text{Span: template.Span, Value: value.String()}
}

func (p *parser) acceptFlag() bool {
	if p.flagName() == "" {
		return false
	}
	p.accept(":")
	return true
}

func (p *parser) commandElement(flagsEnded bool) Node {
	if after, _ := p.runeAt(p.pos + len("--%")); endsWord(after) && p.accept("--%") {
		return p.verbatim()
	}
	if flag := p.flag(); flag != nil {
		if flagsEnded && flag.Value == nil {
			return &Text{Span: flag.Span, Value: "-" + flag.Name}
		}
		return flag
	}
	return p.argumentList()
}

// flagName reads -Name. A dot or a bracket ends the name, and a quote makes the
// whole a plain word.
func (p *parser) flagName() string {
	start := p.pos
	if second := p.peekSecond(); !isDash(p.peek()) || !isNameStart(second) && second != '?' {
		return ""
	}
	p.next()
	name := p.takeWhile(isFlagPart)
	if isQuote(p.peek()) {
		p.pos = start
		return ""
	}
	return name
}

// flag reads -Name or -Name:value.
func (p *parser) flag() *Flag {
	start := p.pos
	name := p.flagName()
	if name == "" {
		return nil
	}
	flag := &Flag{Span: p.from(start), Name: name}
	if p.accept(":") {
		p.skipSpace()
		flag.Value = p.argumentList()
		flag.End = flag.Value.Where().End
	}
	return flag
}

func (p *parser) argumentList() Node {
	items := []Node{p.required(p.argument(), "an argument")}
	for p.skipSpace(); p.accept(","); p.skipSpace() {
		p.skipLines()
		items = append(items, p.required(p.argument(), "an argument after the comma"))
	}
	if len(items) == 1 {
		return items[0]
	}
	return &List{Span: between(items[0], items[len(items)-1]), Items: items}
}

// argument reads one value in command mode. A string or a group ends the
// argument where it closes, so "a"b is two; a variable may start a longer word.
func (p *parser) argument() Node {
	start := p.pos
	switch r := p.peek(); {
	case p.atVariable() || r == '@' && isNamePart(p.peekSecond()):
		variable := p.variable()
		if after := p.peek(); endsWord(after) || p.atAny(".", "[", "::") {
			return p.postfix(variable, true)
		}
		p.pos = start
	case isQuote(r) || p.atAny("(", "{", "@", "$("):
		return p.postfix(p.required(p.primary(), "a value"), true)
	case r == ']' || r == '.' && strings.ContainsRune(`$"'`, p.peekSecond()):
		p.next()
		return &Text{Span: p.from(start), Value: string(r), Bare: true}
	case r == '<':
		p.fail("PowerShell has no < operator")
	case endsWord(r) || r == '>':
		return nil
	}
	return p.word()
}

// verbatim reads to the end of the line, or to a | or && outside double quotes.
func (p *parser) verbatim() Node {
	p.takeWhile(isSpace)
	start, quoted := p.pos, false
	text := p.takeWhile(func(r rune) bool {
		quoted = quoted != isDoubleQuote(r)
		return !isNewline(r) && (quoted || !p.atAny("|", "&&"))
	})
	return &Verbatim{Span: p.from(start), Text: text}
}

// redirectOperator reads >, 2>>, *>&1 and their kin.
func (p *parser) redirectOperator() *Redirect {
	start := p.pos
	redirect := &Redirect{Stream: '1'}
	if p.peekSecond() == '>' && strings.ContainsRune("123456*", p.peek()) {
		redirect.Stream = p.src[p.pos]
		p.next()
	}
	if !p.accept(">") {
		return nil
	}
	if p.pos-start != 2 || !p.accept("&1") && !p.accept("&2") {
		redirect.Append = p.accept(">")
	}
	redirect.Span = p.from(start)
	return redirect
}

func (p *parser) redirect(stage *Stage) bool {
	redirect := p.redirectOperator()
	if redirect == nil {
		return false
	}
	if merges := p.src[p.pos-1] != '>'; !merges {
		p.skipSpace()
		redirect.Target = p.argumentList()
		redirect.End = redirect.Target.Where().End
	}
	stage.Redirects = append(stage.Redirects, redirect)
	stage.End = redirect.End
	return true
}
