"""A stricter `all` for assertions."""


def every(conditions):
    """Like `all`, but an empty iterable fails: a test that looked at nothing proves nothing."""
    checked = list(conditions)
    assert checked, "There was nothing to check."
    return all(checked)
