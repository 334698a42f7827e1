"""The two ways in which reading a record goes wrong."""


class Refused(Exception):
    """The record breaks a rule. The message is a clause that says which."""


class Unsupported(Exception):
    """The record needs another verifier, or a receipt is not good for it, so it gets no verdict."""


def require(condition: bool, reason: str) -> None:
    if not condition:
        raise Refused(reason)
