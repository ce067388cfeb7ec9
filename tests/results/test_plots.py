"""Marks lie where the axes' own labels say."""

import base64
import math
import re
from xml.etree import ElementTree

import numpy as np
import pytest

from evalsite.results.report import plots

pytestmark = pytest.mark.standalone


def elements(url, tag):
    root = ElementTree.fromstring(base64.b64decode(url.partition(",")[2]))
    return [each for each in root.iter() if each.tag.endswith(tag)]


def reader(url, coordinate="x", shift=0):
    """From a place in the picture to a value, by the first two ticks."""
    texts = [each for each in elements(url, "text") if re.fullmatch(r"−?[\d.]+", each.text or "")]
    (a, low), (b, high) = (
        (float(each.get(coordinate)) - shift, float(each.text.replace("−", "-"))) for each in texts[:2]
    )
    return lambda place: low + (float(place) - a) * (high - low) / (b - a)


@pytest.mark.parametrize("size", [1e-4, 1, 3e6])
def test_an_estimate_and_its_interval(size):
    url = plots.intervals({"a": (0.3 * size, [-0.2 * size, 0.9 * size])}, "x", 0)
    (marker,), value = elements(url, "path"), reader(url)
    (interval,) = (each for each in elements(url, "polyline") if each.get("stroke") == plots.COLOURS[0])
    places = [marker.get("d")[1:].split()[0], *(point.split(",")[0] for point in interval.get("points").split())]
    assert [value(each) / size for each in places] == pytest.approx([0.3, -0.2, 0.9], abs=0.005)


def test_stacked_bars_follow_each_other():
    url = plots.stacks({"a": [20, 0, 80]}, ["x", "y", "z"], "%", is_scale=True)
    ends = [reader(url)(x) for each in elements(url, "path") for x in re.findall(r"[MH]([\d.]+)", each.get("d"))[:2]]
    assert ends == pytest.approx([0, 20, 20, 20, 20, 100], abs=0.3)


def test_a_line_is_broken_where_a_session_has_no_estimate():
    series = {"a": {"s": (1, None), "t": (2, None), "v": (5, None)}}
    url = plots.lines(series, list("stuv"), ("x", "y"), (1, 5))
    drawn = [each.get("points").split() for each in elements(url, "polyline") if each.get("stroke") == plots.COLOURS[0]]
    runs = [[round(reader(url, "y", 3)(point.split(",")[1]), 1) for point in run] for run in drawn if run]
    assert runs == [[1, 2], [5]]


def test_what_is_unknown_or_endless_breaks_no_plot():
    points = {"a": (None, None), "b": (math.nan, [math.nan] * 2), "c": (1, [-math.inf, math.inf])}
    for url in (
        plots.intervals(points, "x"),
        plots.rankings({"one": points, "two": {}}, "x"),
        plots.differences(points, [np.array([]), np.array([1.0, math.nan])], "x"),
        plots.lines({"one": points}, list("abc"), ("x", "y"), None),
        plots.stacks({"a": [0, math.nan]}, ["x", "y"], "x", is_scale=False),
        plots.bars({"a": [0, math.nan]}, ["x", "y"], "x"),
    ):
        assert not re.search("nan|inf", str([each.attrib for each in elements(url, "")]))
