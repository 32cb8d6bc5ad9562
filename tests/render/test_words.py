"""Every sentence that the dealer can say has a key, is in use, and is given its values."""

import ast
import importlib
import pkgutil
import re
from collections import defaultdict
from pathlib import Path
from types import ModuleType

import pytest

import bot
from bot.api.phrase import CATALOGUE, Template
from bot.api.replies import Offer

NAMES = [found.name for found in pkgutil.walk_packages(bot.__path__, "bot.")]
MODULES = [importlib.import_module(name) for name in NAMES if name != "bot.__main__"]
SOURCES = {module: ast.parse(Path(module.__file__).read_text("utf-8")) for module in MODULES}
WORDS = [module for module in MODULES if module.__name__.startswith("bot.render.words.")]
WORDLESS = {"irc.ADDRESS", "irc.CONTINUED", "discord.TO_SENDER"}
"""Prefixes without a word in them, which may end in a space."""


def leaves(value):
    """The value itself or, for a collection, everything in it."""
    if isinstance(value, dict | list | tuple):
        items = value.values() if isinstance(value, dict) else value
        return [leaf for item in items for leaf in leaves(item)]
    return [value]


def definitions():
    """Each value that a words module defines, with its file, line and name."""
    for module in WORDS:
        for statement in SOURCES[module].body:
            if isinstance(statement, ast.Assign | ast.AnnAssign):
                for target in getattr(statement, "targets", None) or [statement.target]:
                    for name in re.findall(r"\w+", ast.unparse(target)):
                        place = f"{module.__file__}:{statement.lineno} {name}"
                        yield from ((place, leaf) for leaf in leaves(getattr(module, name)))


DEFINED = list(definitions())
TEMPLATES = {found: place for place, found in DEFINED if isinstance(found, Template)}
OFFERS = {found.label.template: place for place, found in DEFINED if isinstance(found, Offer)}


class Scope:
    """Works out what the expressions in one function or statement can stand for."""

    def __init__(self, node, known, returns):
        self.known, self.returns = known, returns
        self.assigned = defaultdict(list)
        for each in ast.walk(node):
            match each:
                case ast.Assign([ast.Tuple(names)], ast.Tuple(parts)) if len(names) == len(parts):
                    for target, value in zip(names, parts, strict=True):
                        self._assign(target, value)
                case ast.Assign([target, *_], value) | ast.AnnAssign(target, _, value):
                    self._assign(target, value)
                case ast.NamedExpr(target, value):
                    self._assign(target, value)
                case ast.For(target, value) | ast.comprehension(target, value):
                    self._assign(target, value)

    def _assign(self, target, value):
        for name in ast.walk(target):
            if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Store):
                self.assigned[name.id].append(value)

    def values(self, node, seen=()):
        """The templates and modules that `node` can be or hold."""
        match node:
            case ast.Name(name) if name in self.assigned and name not in seen:
                return [v for n in self.assigned[name] for v in self.values(n, (*seen, name))]
            case ast.Name(name):
                return leaves(self.known.get(name))
            case ast.Attribute(owner, name):
                modules = [v for v in self.values(owner, seen) if isinstance(v, ModuleType)]
                return leaves([vars(module).get(name) for module in modules])
            case ast.Subscript(ast.Attribute(owner, name), ast.Constant(key)) if modules := [
                each for each in self.values(owner, seen) if each in WORDS
            ]:
                return leaves(getattr(modules[0], name)[key])
            case ast.Call(ast.Name(name)) if name in self.returns and name not in seen:
                return [v for n in self.returns[name] for v in self.values(n, (*seen, name))]
            case ast.Subscript(whole):
                parts = [whole]
            case ast.Call(ast.Attribute(whole, "get" | "items" | "values"), arguments):
                parts = [whole, *arguments[1:]]
            case ast.IfExp(_, one, other):
                parts = [one, other]
            case ast.BoolOp(_, parts) | ast.Tuple(parts) | ast.List(parts) | ast.Dict(_, parts):
                pass
            case _:
                parts = []
        return [value for part in parts for value in self.values(part, seen)]

    def keywords(self, call):
        """The names that a call gives, or None if a `**` hides them."""
        names = {keyword.arg for keyword in call.keywords if keyword.arg}
        for spread in (keyword.value for keyword in call.keywords if not keyword.arg):
            match self._origins(spread):
                case [ast.Dict(keys)] if all(isinstance(key, ast.Constant) for key in keys):
                    names |= {key.value for key in keys}
                case _:
                    return None
        return names

    def _origins(self, node):
        match node:
            case ast.Name(name) if len(self.assigned.get(name, ())) == 1:
                return self._origins(self.assigned[name][0])
            case ast.Call(ast.Name(name)):
                return self.returns.get(name)
        return [node]


def takers(trees):
    """Each function that is passed a template, with the names that it calls the template with."""
    for function in (node for tree in trees for node in ast.walk(tree)):
        if isinstance(function, ast.FunctionDef):
            passed = {arg.arg for arg in function.args.args if "Template" in ast.unparse(arg)}
            for call in ast.walk(function):
                if isinstance(call, ast.Call) and getattr(call.func, "id", None) in passed:
                    yield function.name, {keyword.arg for keyword in call.keywords}


TAKERS = dict(takers(SOURCES.values()))


def calls(tree, known):
    """Each call of a template: its line, the templates that it can be, and the names given."""
    returns = {
        function.name: [each.value for each in ast.walk(function) if isinstance(each, ast.Return)]
        for function in tree.body
        if isinstance(function, ast.FunctionDef)
    }
    for statement in tree.body:
        for node in statement.body if isinstance(statement, ast.ClassDef) else [statement]:
            scope = Scope(node, known, returns)
            for call in (each for each in ast.walk(node) if isinstance(each, ast.Call)):
                if templates := [v for v in scope.values(call.func) if isinstance(v, Template)]:
                    yield call.lineno, templates, None if call.args else scope.keywords(call)
                elif given := TAKERS.get(ast.unparse(call.func).rpartition(".")[2]):
                    passed = [value for arg in call.args for value in scope.values(arg)]
                    if templates := [v for v in passed if isinstance(v, Template)]:
                        yield call.lineno, templates, given


def fault(templates, given):
    if given is None:
        return "its values cannot be read here: give each by keyword"
    needed = set().union(*(template.fields for template in templates))
    if needed != given:
        return f"needs {sorted(needed)}, and is given {sorted(given)}"
    return None


CALLS = [
    (f"{module.__file__}:{line}", templates, given)
    for module, tree in SOURCES.items()
    for line, templates, given in calls(tree, vars(module))
]


def check(faults):
    assert not faults, "\n" + "\n".join(faults)


def test_every_call_gives_the_fields_of_its_templates():
    check([f"{place} {found}" for place, *call in CALLS if (found := fault(*call))])


def test_every_template_is_reached_by_a_checked_call():
    reached = {template for _, templates, _ in CALLS for template in templates}
    check([place for template, place in TEMPLATES.items() if template not in reached])


def test_an_offer_needs_no_values():
    check([place for template, place in OFFERS.items() if template.fields])


def test_every_template_has_a_key_of_its_own():
    check([place for t, place in (TEMPLATES | OFFERS).items() if CATALOGUE.get(t.key) is not t])


def test_no_words_are_bare_strings():
    check([place for place, found in DEFINED if isinstance(found, str)])


def test_no_template_is_a_fragment_to_glue_on():
    worded = {t: place for t, place in TEMPLATES.items() if t.key not in WORDLESS}
    forms = [(form, place) for t, place in worded.items() for form in (t.source, t.plural or "")]
    check([place for form, place in forms if form != form.strip()])


def test_a_plural_has_the_fields_of_its_singular():
    def fields(form):
        return Template(form).fields - {"count"}

    plurals = {t: place for t, place in TEMPLATES.items() if t.plural}
    check([place for t, place in plurals.items() if fields(t.source) != fields(t.plural)])


@pytest.mark.parametrize(
    "body",
    [
        "say.WINS({})",
        "(say.PUSHES if even else say.WINS)({})",
        "template = say.PUSHES if even else say.WINS; template({})",
        "say.RESULTS[outcome]({})",
        "say.RESULTS['win']({})",
        "say.RESULTS.get(outcome, say.PUSHES)({})",
        "{{1: say.WINS, 0: say.PUSHES}}[sign]({})",
        "[template({}) for template, shown in [(say.WINS, True)]]",
        "values, seat = {{'who': 'ann'}}, 1; say.WINS_NAMED(**values, {})",
        "say.WINS_NAMED(**sender(), {})\ndef sender(): return {{'who': 'ann'}}",
        "choose()({})\ndef choose(): return say.WINS",
    ],
)
def test_a_wrong_field_is_found_in_each_form_of_call(body):
    say = ModuleType("say")
    say.WINS, say.PUSHES = Template("wins {amount}"), Template("pushes")
    say.WINS_NAMED = Template("{who} wins {amount}")
    say.RESULTS = {"win": say.WINS, "push": say.PUSHES}

    def faults(values):
        tree = ast.parse(f"def result(): {body.format(values)}")
        return [fault(*call) for _, *call in calls(tree, {"say": say})]

    assert faults("amount=5") == [None]
    for wrong in ("", "amont=5", "amount=5, spare=1", "**unknown"):
        assert faults(wrong) not in ([], [None])
