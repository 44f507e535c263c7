package syntax

// Walk calls visit for node and, where visit returns true, for all below it.
func Walk(node Node, visit func(Node) bool) {
	block, isBlock := node.(*Block)
	isAbsent := node == nil || isBlock && block == nil
	if isAbsent || !visit(node) {
		return
	}
	switch n := node.(type) {
	case *Block:
		walkAll(visit, n.Attributes...)
		walkAll(visit, n.Params...)
		walkAll(visit, n.Statements...)
	case *Param:
		walkAll(visit, n.Types...)
		Walk(n.Default, visit)
	case *Section:
		Walk(n.Body, visit)
	case *Chain:
		walkAll(visit, n.Pipelines...)
	case *Pipeline:
		walkAll(visit, n.Stages...)
	case *Stage:
		Walk(n.Body, visit)
		walkAll(visit, n.Redirects...)
	case *Redirect:
		Walk(n.Target, visit)
	case *Command:
		Walk(n.Name, visit)
		walkAll(visit, n.Args...)
	case *Flag:
		Walk(n.Value, visit)
	case *Assignment:
		walkAll(visit, n.Target, n.Value)
	case *If:
		walkClauses(visit, n.Clauses)
		Walk(n.Else, visit)
	case *Switch:
		Walk(n.Subject, visit)
		walkClauses(visit, n.Clauses)
	case *Loop:
		if n.TestsLast() {
			walkAll[Node](visit, n.Body, n.Test)
		} else {
			walkAll[Node](visit, n.Init, n.Test, n.Step, n.Body)
		}
	case *ForEach:
		walkAll[Node](visit, n.Variable, n.Items, n.Body)
	case *Try:
		Walk(n.Body, visit)
		walkAll(visit, n.Catches...)
		Walk(n.Finally, visit)
	case *Function:
		Walk(n.Body, visit)
	case *Class:
		walkAll(visit, n.Members...)
	case *Jump:
		Walk(n.Value, visit)
	case *Using:
		Walk(n.Name, visit)
	case *Template:
		walkAll(visit, n.Parts...)
	case *Group:
		Walk(n.Body, visit)
	case *ScriptBlock:
		Walk(n.Body, visit)
	case *List:
		walkAll(visit, n.Items...)
	case *Table:
		for i, key := range n.Keys {
			walkAll(visit, key, n.Values[i])
		}
	case *Type:
		walkAll(visit, n.Args...)
	case *Cast:
		walkAll[Node](visit, n.Type, n.Operand)
	case *Unary:
		Walk(n.Operand, visit)
	case *Operation:
		walkAll(visit, n.Operands...)
	case *Ternary:
		walkAll(visit, n.Test, n.Then, n.Else)
	case *Member:
		walkAll(visit, n.Target, n.Name)
		walkAll(visit, n.Args...)
	case *Index:
		walkAll(visit, n.Target, n.Key)
	}
}

func walkAll[N Node](visit func(Node) bool, nodes ...N) {
	for _, node := range nodes {
		Walk(node, visit)
	}
}

func walkClauses(visit func(Node) bool, clauses []Clause) {
	for _, clause := range clauses {
		walkAll[Node](visit, clause.Test, clause.Body)
	}
}
