import pytest

clause = pytest.mark.clause
"""Names the rulebook clauses that a test proves: `@clause("culdor/counter")`."""
