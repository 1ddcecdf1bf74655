import pytest
from playwright.sync_api import expect

from qa_pipeline import Collection

MARKUP = '<img src=x onerror="document.title=1">'
QUESTION = "Who was the first captain?"

expect.set_options(timeout=60_000)


@pytest.fixture
def open_page(browser, start_server):
    """Return a function that opens a new server's page. Script errors and other hosts fail."""
    problems = []
    with browser.new_context(viewport={"width": 360, "height": 700}) as context:

        def open_server_page(*arguments, path="/", **settings):
            url = str(start_server(*arguments, **settings).base_url)
            page = context.new_page()
            page.on("pageerror", problems.append)
            page.on(
                "request", lambda request: request.url.startswith(url) or problems.append(request)
            )
            page.goto(url + path)
            return page

        yield open_server_page
    assert problems == []


def type_into_focused(page, label, text, key):
    expect(page.get_by_label(label)).to_be_focused()
    page.keyboard.insert_text(text)
    page.keyboard.press(key)


def has_horizontal_overflow(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def test_answer_is_marked_in_its_passage_above_other_passages(open_page, handbook):
    page = open_page(handbook)
    type_into_focused(page, "Question", QUESTION, "Enter")
    expect(page.locator("#answer h2")).to_have_text("Noor Haddad")
    expect(page.locator("mark")).to_have_text("Noor Haddad")
    expect(page.locator("#answer figcaption")).to_contain_text("History > Ferry")
    expect(page.locator("#answer figcaption")).to_contain_text("history.md, line 5")
    assert sorted(page.locator("#passages blockquote").all_inner_texts()) == [
        "A day ticket costs 4 euros.",
        "The bridge opened in 1975.",
    ]
    assert not page.get_by_label("Text").is_visible()
    assert not has_horizontal_overflow(page)


def test_no_answer_shows_the_closest_passage(open_page, ferry):
    page = open_page(Collection({"ferry.txt": ferry}))
    type_into_focused(page, "Question", "What is the boiling point of mercury?", "Enter")
    expect(page.locator("#answer h2")).to_have_text("No answer found")
    assert page.locator("blockquote").all_inner_texts() == [ferry]
    assert page.locator("mark").count() == 0


def test_text_box_keeps_markup_as_text_and_marks_after_astral_characters(open_page):
    text = f"🚢 The ferry ran daily. The first captain of the 🚢 was Noor Haddad. See `{MARKUP}`."
    page = open_page()
    type_into_focused(page, "Text", text, "Tab")
    type_into_focused(page, "Question", QUESTION, "Enter")
    expect(page.locator("mark")).to_have_text("Noor Haddad")
    assert page.locator("#answer blockquote").inner_text() == text
    assert page.locator("img").count() == 0


def test_names_stay_text_and_wrap(open_page, ferry):
    name = MARKUP + "x" * 100
    page = open_page(Collection({name: ferry}))
    type_into_focused(page, "Question", QUESTION, "Enter")
    expect(page.locator("figcaption")).to_contain_text(name)
    assert not has_horizontal_overflow(page)


def test_page_number_is_shown(open_page, ferry):
    page = open_page(Collection({"report.txt": f"Annual report.\n\n\f{ferry}"}))
    type_into_focused(page, "Question", QUESTION, "Enter")
    expect(page.locator("#answer figcaption")).to_contain_text("report.txt, page 2")


def test_token_is_requested_until_it_is_accepted(open_page, handbook):
    page = open_page(handbook, token="secret")
    type_into_focused(page, "Access token", "wrong", "Tab")
    type_into_focused(page, "Question", QUESTION, "Enter")
    expect(page.get_by_role("alert")).to_contain_text("the access token is wrong")
    type_into_focused(page, "Access token", "secret", "Enter")
    expect(page.locator("mark")).to_have_text("Noor Haddad")
    expect(page.get_by_label("Question")).to_be_focused()
    page.reload()
    type_into_focused(page, "Question", QUESTION, "Enter")
    expect(page.locator("mark")).to_have_text("Noor Haddad")


def test_server_error_is_shown(open_page, handbook):
    page = open_page(handbook)
    type_into_focused(page, "Question", " ", "Enter")
    expect(page.get_by_role("alert")).to_have_text("Error: the question is blank.")


def test_api_reference_lists_routes_and_fields(open_page):
    page = open_page(path="/docs")
    expect(page.get_by_role("heading", name="POST /search")).to_be_visible()
    expect(page.locator("#AnswerRequest tr", has_text="abstain")).to_contain_text("Default: true")
