package inline

// callArguments reads the arguments of a call. A callback among them gets the data of the call's receiver.
func (r *reader) callArguments(callee value, read func() arguments) arguments {
	outer := r.ambient
	r.ambient |= callee.marks
	if callee.receiver != nil && callee.text == "#forEach" {
		r.bindParameter(*callee.receiver, r.peek(1), r.peek(2))
	}
	args := read()
	r.ambient = outer
	return args
}

// bindParameter binds the first of the tokens that is a name to the elements of a collection.
func (r *reader) bindParameter(collection value, candidates ...token) {
	for _, t := range candidates {
		if t.kind == name && !t.in(" function async ") {
			r.names[t.value] = collection.element()
			return
		}
	}
}

// block reads a Ruby block.
func (r *reader) block(owner value) value {
	if r.peek(1).is("|") && owner.receiver != nil {
		r.bindParameter(*owner.receiver, r.peek(2))
	}
	if r.peek(0).is("{") {
		return value{marks: owner.marks | r.callArguments(owner, r.group).marks()}
	}
	r.at++
	if r.deeper() {
		r.callArguments(owner, func() arguments {
			return r.items(token{}, func(t token) bool { return t.is("end") || t.closes() })
		})
		r.accept("end")
		r.depth--
	}
	return value{marks: owner.marks}
}

// In Ruby and Perl, a call needs no parentheses. These end its arguments.
const afterArguments = " \n ; if unless while until for foreach and or do end then "

func (r *reader) isBareCall(v value) bool {
	return r.language.isRubyOrPerl() && v.shape == reference && r.operation(v.text) != nothing
}

func (r *reader) takesBareArguments(v value) bool {
	t := r.peek(0)
	isValue := t.kind != symbol && t.kind != end && !t.in(afterArguments)
	opensValue := t.in(` "( [ \ `) || t.is("<") && r.language == perl
	isSplat := t.is("*") && !r.peek(1).spaced
	startsArgument := isValue || opensValue || isSplat
	return startsArgument && r.isBareCall(v)
}

func (r *reader) bareArguments() arguments {
	if !r.deeper() {
		return nil
	}
	args := r.items(token{}, func(t token) bool {
		continuesLine := t.is("\n") && r.peek(-1).is(",")
		return t.closes() || t.in(afterArguments) && !continuesLine
	})
	r.depth--
	return args
}

// callBare calls a function that is only named, as Dir.home is.
func (r *reader) callBare(v value) value {
	if r.isBareCall(v) {
		return r.call(v, nil)
	}
	return v
}
