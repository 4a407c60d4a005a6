"""Keeping one faulty page, account or sheet from stopping the rest."""

from dataclasses import replace

from ludiary._base.diagnostics import Diagnostic, LudiaryError


def diagnose(problem: Exception, file: str) -> tuple[Diagnostic, ...]:
    """What to tell the user of whatever went wrong in the work on one file."""
    if isinstance(problem, LudiaryError):
        return tuple(replace(diagnostic, file=diagnostic.file or file) for diagnostic in problem.diagnostics)
    if isinstance(problem, FileNotFoundError):
        return (Diagnostic("error", "there is no such file", file, hint="check the name and its folder"),)
    if isinstance(problem, OSError):
        return (Diagnostic("error", f"cannot be read: {problem.strerror}", file, hint="check its permissions"),)
    message = f"ludiary failed on this ({type(problem).__name__}: {str(problem)[:200]})"
    return (Diagnostic("error", message, file, hint="the fault is ludiary's, not the file's: please report it"),)
