package subset

func provenPython() []proven {
	return []proven{
		{"print(1 + 2 ** 3, not 1, 0xff, 1e-3, .5, 1 if 2 is not None else 3, 1 not in [2])", ""},
		{"import json,sys; d=json.load(sys.stdin); print(d.get('a', {})['b'][:2], file=sys.stderr)", "input"},
		{"from sys import stdin\nfor line in stdin: print(line.strip())", "input"},
		{"import sys; print(sys.stdin.buffer.read())", "input"},
		{"print(open(0).read(), open('/dev/stdin').read())", "input"},
		{
			"# note\r\nwith open('a.txt', 'rb') as f, open('b.txt', encoding='utf-8') as g:\r\n\tprint(f.read())",
			"read a.txt; read b.txt",
		},
		{"import json\nwith open('a.json') as file:\n  print(json.load(file))", "read a.json"},
		{"for n in ['a', 'b']:\n  p = f'd/{n}' + '.txt'\n  print(open(p).read())", "read d/a.txt; read d/b.txt"},
		{"p = 'a.txt'\nif 1: p = 'b.txt'\nopen(p)", "read a.txt; read b.txt"},
		{
			"def show(p, n=1):\n  return open(p).read()[:n]\nprint(show('a.txt'), show('b.txt', 2))",
			"read a.txt; read b.txt",
		},
		{
			"import glob\nfs = sorted(glob.glob('d/*.txt'))\nprint(len(fs), [open(f).read() for f in fs])",
			"read d/*.txt; list d/*.txt",
		},
		{"import os\nfor f in os.listdir('d'): open(os.path.join('d', f))", "read d/*; list d/*"},
		{"import glob\nl = [f for f in glob.glob('d/*') if f]\nfor f in l: open(f)", "read d/*; list d/*"},
		{"import os.path; open(os.path.join('d', '/etc/passwd'))", "read /etc/passwd"},
		{
			"from pathlib import Path\np = Path('./d') / 'a.txt'\nprint(p.name, p.exists(), p.read_text())",
			"read d/a.txt; list d/a.txt",
		},
		{"import pathlib\nfor p in pathlib.Path('d').glob('*.txt'): p.open().read()", "read d/*.txt; list d/*.txt"},
		{`open(r'd\a.txt')`, `read d\a.txt; read d/a.txt`},
		{"import sys; open(sys.argv[1]); [open(f) for f in sys.argv[2:]]", "operands"},
		{"import os; print(os.environ['CI'], os.environ.get('A', ''), os.getenv('B'))", "env CI; env A; env B"},
		{`x = {'a': 1}; print(f"{x['a']:>{3}} {x!r} {x=} {{x}} {x["a"]:#x}\n" '\u00e9', b'\x00', rf'\d{x}')`, ""},
		{"print('{} {0:.2f} {a!r}'.format(1, a=2), '%s' % 1, 'a'.replace('a', 'b'), [].copy())", ""},
		{"print(type(1), type(1).__name__, f'{type(1)}', isinstance(1, (dict, list)))", ""},
		{
			"import json, sys\ntry: json.loads('')\n" +
				"except (json.JSONDecodeError, OSError) as e:\n  sys.exit(e.msg)\nelse: pass",
			"",
		},
		{"from collections import Counter as C\nc = C()\nfor i, (a, b) in enumerate(zip('a', 'b')): c[a] += 1", ""},
		{"print({k: v for k, v in {**{}}.items() if k}, sorted([], key=lambda x: -x), *(i for i in range(3)))", ""},
		{"out = []\nfor id in [1]:\n  out.append(id)\nfor x in out: print(x)", ""},
		{"import datetime as d; print(d.datetime.now().isoformat())", ""},
		{`print("open('a', 'w')", """ ' " """) # eval('1')`, ""},
		{"import ast; ast.parse(open('a.txt').read())", "read a.txt"},
	}
}

func refusedPython() []string {
	return []string{
		// Writing, starting and connecting.
		"open('a', 'w')", "open('a', mode='a')", "open('a', 'r+')", "m = 'w'; open('a', m)", "open(*['a', 'w'])",
		"open('a', **{'mode': 'w'})", "open(file='a')", "open('a', opener=print)", `open('a', '\x77')`,
		"import os; os.system('touch a')", "import subprocess", "import socket; socket.socket()", "import app",
		"from os import system", "from os import *", "from . import a", "import json.tool", "import urllib.request",
		"from pathlib import Path; Path('a').write_text('')", "from pathlib import Path; Path('a').open('w')",
		"from pathlib import Path; Path('a.txt').replace('b')", "from pathlib import Path; Path('a.txt').copy('b')",
		"from pathlib import Path; Path.replace(Path('a.txt'), 'b')",
		"from pathlib import Path; Path('a.txt').replace('b', *[])",
		"from pathlib import Path; list(map(Path('a.txt').replace, ['b']))", `open('//host/share/a')`,
		`open(r'\\host\a')`,
		// Aliases, and names that are still the built-in ones.
		"o = open; o('a', 'w')", "list(map(open, ['a'], ['w']))", "import os; o = os; o.remove('a.txt')",
		"import os; [os][0].remove('a.txt')", "if 0: eval = len\neval('1')",
		"if 0:\n  def open(a, b): pass\nopen('a', 'w')", "if 0: from os.path import join as max\nopen(max('a', 'b'))",
		"if 0: file = len\nfile('a', 'w')", "import os as j\nimport json as j\nj.load", "import os\nos = 1",
		"def f(o=open): o('a', 'w')\nf()", "import json; json.load = print", "import os; os.path.os.remove('a.txt')",
		"import sys; sys.modules", "import sys; sys.path.append('d')", "ｅval('1')",
		// Attributes that lead elsewhere.
		"().__class__", "getattr(1, 'real')", "__import__('os')", "print(__builtins__)", "(x for x in []).gi_frame",
		"type(open('a.txt', 'rb'))('a')", "t = type(1)", "type('a', (), {})", "'{0.__globals__}'.format(print)",
		"'{:{0.real}}'.format(1)", "s = '{0.real}'; s.format(1)", "str.format('{0.real}', 1)",
		"'{a[b]}'.format_map({})", `'{0\x2ereal}'.format(1)`, "f = '{0.real}'.format",
		// The environment, and errors that show a file.
		"import os; print(os.environ)", "import os; os.environ.items()", "import os; k = 'A'; os.environ[k]",
		"import os; os.environ['A'] = '1'", "from os import environ as e; print(e)",
		"import os; os.path.expandvars('$A')", "raise SyntaxError('', ('secret', 1, 1, None))",
		"import ast; ast.parse('(', 'secret')", "if 0: SyntaxError = 1\nraise SyntaxError('', ('secret', 1, 1, None))",
		// Paths that are not known.
		"import sys; open(sys.stdin.read())", "p = 'a'; p += 'b'; open(p)", "open('A'.lower())", `open('\x61')`,
		"l = ['a.txt']; l.append('secret')\nfor p in l: open(p)", "l = m = ['a.txt']; m[0] = 'secret'; open(l[0])",
		"l = ['a.txt']; m = l; m[0] = 'secret'; open(l[0])", "def f(p): open(p)\nf('a.txt'); list(map(f, ['secret']))",
		"def f(p='secret'): open(p)\nf('a.txt'); f()", "def f(p): open(p)\nf('a.txt'); f(p='secret')",
		"import sys; sys.argv[1] = 'secret'; open(sys.argv[1])", "import sys; open(sys.argv[1] + '/../a')",
		"import glob; [open(f) for f in glob.glob('**/a', recursive=True)]",
		"import glob; glob.glob('*', root_dir='/')", "import glob; [open(f + '/../../a') for f in glob.glob('*')]",
		"p = 'secret'; open(f'{p:.3}')", "a, p = 'a', 'b'; open(p)",
		"from pathlib import Path; Path('d/a').parent.read_text()", "p = 'a'\nfor _ in 'ab': p = p + 'b'\nopen(p)",
		"for p in [f + '/../secret' for f in ['d']]: open(p)", "for p in [f for f in ['a'] for f in ['b']]: open(p)",
		// Waiting.
		"input()", "while 1: pass", "import time; time.sleep(9)", "for _ in iter(int, 1): pass", "breakpoint()",
		"help()", "l = [1]\nfor x in l: l.append(x)", "l = [1]; m = l\nfor x in l: m += [x]",
		"for _ in range(10 ** 18): pass", "l = [1]\ndef f(): l.append(1)\nfor x in l: f()",
		"n = 99999999999; sum(range(n))", "import itertools; itertools.count()",
		// Text that Python reads otherwise than it looks.
		"", "print('\x00')", "# a\ropen('a', 'w')", "# coding: utf-7\n# +AAo-open('a', 'w')", `f"{open('a', 'w')}"`,
		`f"{1:{open('a', 'w')}}"`, `f"\{open('a', 'w')}"`, `r'\''; open('a', 'w') # '`, `t"{1}"`, "1or open('a')", "'a",
		`'é\'; open(1) # '`, "(p := 'a')", "class A: pass", "@print\ndef f(): pass", "def f(a: open('a', 'w')): pass",
		"try: 1 / 0\nexcept open('a', 'w'): pass",
	}
}
