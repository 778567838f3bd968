"""Every function of a rule module names its clause, and has an example that gives what it says."""

import doctest
import inspect
import re
from importlib import import_module

import pytest

from warassist.rules import NAMES, rulebook

MODULES = {name: import_module(f"warassist.{name}") for name in NAMES}


@pytest.mark.parametrize(("name", "function"), [(name, each) for name in NAMES for each in MODULES[name].__all__])
def test_a_function_has_types_a_clause_and_a_true_example(name, function):
    calculator = getattr(MODULES[name], function)
    signature, about = inspect.signature(calculator), inspect.getdoc(calculator)
    assert signature.empty not in [signature.return_annotation, *(p.annotation for p in signature.parameters.values())]
    cited = set(re.findall(rf"`({name}/[a-z-]+)`", about))
    assert cited
    assert cited <= set(rulebook(name).clauses)
    example = doctest.DocTestParser().get_doctest(about, {name: MODULES[name]}, function, None, 0)
    failed, tried = doctest.DocTestRunner().run(example)
    assert (failed, bool(tried)) == (0, True)
