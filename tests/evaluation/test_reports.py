import json

import pytest

MARKUP = '</p><img src=x onerror="document.title=1"><script>document.title=1</script>'
CONTEXT = f"The mill opened in 1820 near Graz. It closed in 1961. {MARKUP}"


@pytest.fixture
def open_report(cli, browser, tmp_path):
    """A function that runs a command with `--report`, and opens the page offline."""

    def run_and_open(*command):
        path = tmp_path / "report.html"
        assert cli(*command, "--report", path).status == 0
        page = browser.new_page(offline=True)
        errors = []
        urls = []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: urls.append(request.url))
        page.goto(path.as_uri())
        assert (errors, urls) == ([], [path.as_uri()])
        assert page.evaluate("[...document.images].every(image => image.naturalWidth)")
        return page

    return run_and_open


def write_questions(path, question_count):
    rows = [
        {"id": f"q{index}", "question": f"When {MARKUP}", "context": CONTEXT, "answer": "1820"}
        for index in range(question_count)
    ]
    path.write_text("\n".join(map(json.dumps, rows)))
    return path


def write_predictions(path, texts):
    path.write_text(json.dumps({f"q{index}": text for index, text in enumerate(texts)}))
    return path


def test_errors_are_classified_marked_searchable_and_escaped(open_report, tmp_path):
    texts = ["1820", "1961", "Graz", "in 1820", *["1961"] * 60]
    data = write_questions(tmp_path / "<b>.jsonl", len(texts))
    predictions = write_predictions(tmp_path / "p.json", texts)
    page = open_report("evaluate", data, "--predictions", predictions)
    assert page.title() == "<b>.jsonl: p.json"
    cells = page.locator("tr", has_text="Wrong sentence").locator("td")
    assert cells.all_inner_texts() == ["Wrong sentence", "61", "95.31"]
    entries = page.locator("article:visible")
    assert (entries.count(), page.locator("article img, article script").count()) == (50, 0)
    assert MARKUP in entries.first.inner_text()
    page.get_by_text("Show more").click()
    assert entries.count() == 63
    page.get_by_label("Cause").select_option("Right sentence, wrong span")
    assert entries.locator(".predicted").all_inner_texts() == ["Graz", "Graz"]
    page.get_by_label("Cause").select_option("")
    page.get_by_label("Search").fill("Q3 mill")
    assert entries.count() == 11
    assert entries.locator(".gold.predicted").all_inner_texts() == ["1820"]


def test_model_report_has_metrics_and_calibration(open_report):
    page = open_report("evaluate")
    assert {"F1", "Calibration error"} < set(page.locator("dt").all_inner_texts())
    assert page.get_by_alt_text("Calibration").is_visible()
    assert page.get_by_text("By question word").is_visible()


def test_comparison_report_lists_disagreements_by_side(open_report, tmp_path):
    data = write_questions(tmp_path / "data.jsonl", 4)
    a = write_predictions(tmp_path / "<a>.json", ["1820", "1820", "Graz", MARKUP])
    b = write_predictions(tmp_path / "b.json", ["1820", "1961", "1820", "1820"])
    page = open_report("compare", data, "--predictions", a, "--predictions", b)
    assert page.locator("dd").all_inner_texts()[:3] == ["50.00", "75.00", "+25.00"]
    assert "<a>.json" in page.locator("dt").first.inner_text()
    assert page.get_by_alt_text("Paired differences").is_visible()
    page.get_by_label("Side").select_option("Only B is right")
    assert page.locator("article:visible .answers .predicted").all_inner_texts() == ["Graz", MARKUP]


def test_selector_report_has_speed_and_importance(open_report):
    names = "overlap", "default", "slots-forest", "logistic"
    page = open_report("benchmark", *(f"--selector={name}" for name in names))
    assert page.get_by_alt_text("Accuracy against speed").is_visible()
    assert page.get_by_alt_text("Feature importance").count() == 3


def test_choice_report_lists_wrong_choices(open_report, stories, stories_file, tmp_path):
    chosen = {question.id: question.correct for question in stories} | {"0-2": 0}
    (path := tmp_path / "p.json").write_text(json.dumps(chosen))
    page = open_report("evaluate", stories_file, "--predictions", path)
    assert page.locator("article:visible .predicted").all_inner_texts() == ["Ketchup"]
