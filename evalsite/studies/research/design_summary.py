"""A study's arms and days in a few lines, so that whoever loads it can check that it says what they meant."""

from collections.abc import Iterator

from evalsite.studies.spec import StudySpec, course


def lines(spec: StudySpec) -> Iterator[str]:
    """Nothing for a study with equal arms and no factors or days."""
    if spec.factors:
        crossed = " × ".join(f"{factor} ({', '.join(levels)})" for factor, levels in spec.factors.items())
        yield f"Factors: {crossed}."
    if spec.allocation.weights or spec.allocation.no_chat:
        yield f"Arms, and their places in each block of {course.block_size(spec)}:"
        yield from (f"  {arm}: {_about_arm(spec, arm, weight)}" for arm, weight in course.weights(spec).items())
    if names := spec.allocation.stratify_by:
        session = course.draw_point(spec).session
        yield f"The draw is stratified by {', '.join(names)}, and made after the answers in session {session}."
    if days := [sitting.day for sitting in spec.schedule() if sitting.day]:
        yield f"Day 1 is the day of enrolment, in {spec.time_zone}. Sessions open on these days: {spans(days)}."


def _about_arm(spec: StudySpec, arm: str, weight: int) -> str:
    parts = [str(weight)]
    if arm in spec.allocation.no_chat:
        parts.append("no chat")
    if skipped := course.skipped_sessions(spec, arm):
        parts.append(f"skips session{'s' if len(skipped) > 1 else ''} {spans(skipped)}")
    return "; ".join(parts)


def spans(numbers: list[int]) -> str:
    """Such as `2–14, 30`."""
    present = set(numbers)
    firsts = sorted(number for number in present if number - 1 not in present)
    lasts = sorted(number for number in present if number + 1 not in present)
    return ", ".join(str(a) if a == b else f"{a}–{b}" for a, b in zip(firsts, lasts, strict=True))
