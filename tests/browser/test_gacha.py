import re

from playwright.sync_api import expect

from tests.browser.helpers import headline, link, settled

PLAN = "/loot/plan/?game=genshin&goal=character:1&goal=weapon:1&pulls=200"


def goals(page):
    settled(page)
    return re.findall(r"goal=([\w:]+)", link(page))


def test_goals_are_added_changed_moved_removed_and_brought_back(open_page):
    page = open_page(PLAN)
    page.get_by_role("button", name="+ Персонаж").click()
    page.get_by_label("Цель 3").select_option("character:2")
    expect(page.locator("#note-goal-2")).to_contain_text("вместе с целями выше — C2")

    page.get_by_role("button", name="Поднять цель").nth(2).click()
    assert goals(page) == ["character:1", "character:2", "weapon:1"]
    expect(page.get_by_role("button", name="Поднять цель").nth(1)).to_be_focused()

    page.get_by_role("button", name="Убрать цель").first.click()
    assert goals(page) == ["character:2", "weapon:1"]
    page.get_by_role("button", name="Отменить").click()
    assert goals(page) == ["character:1", "character:2", "weapon:1"]


def test_the_form_follows_the_game(open_page):
    page = open_page(PLAN)
    radiance, guarantee = page.get_by_role("radiogroup", name="Захвата сияния"), page.locator("#id_weapon_guaranteed")
    expect(radiance).to_be_visible()

    page.get_by_role("radio", name="Star Rail").check()
    page.get_by_role("button", name="+ Световой конус").click()
    expect(page.get_by_label("Прыжки в запасе")).to_have_value("200")
    expect(page.get_by_label("Цель 3").locator(":checked")).to_have_text("Световой конус +1 · S1")
    expect(page.get_by_label("Световой конус: у меня гарант")).to_be_visible()
    expect(radiance).to_be_hidden()

    page.get_by_role("radio", name="Wuthering Waves").check()
    expect(guarantee).to_be_hidden()
    settled(page)
    page.reload()
    expect(guarantee).to_be_hidden()


def test_a_date_sets_the_days_and_follows_them(open_page):
    page = open_page("about:blank")
    page.clock.set_fixed_time("2027-02-20T12:00:00")
    page.goto(PLAN + "&daily=160")
    date, days = page.get_by_label("Или выберите дату"), page.get_by_label("Сколько дней копить")

    date.fill("2027-03-02")
    expect(page).to_have_url(re.compile("days=10$"))
    date.fill("2027-02-19")
    expect(page.get_by_text("Эта дата уже прошла")).to_be_visible()
    expect(days).to_have_value("10")

    page.get_by_role("link", name=re.compile(r"90\s%: копить 57 дней")).click()
    expect(date).to_have_value("2027-04-18")
    expect(headline(page)).to_contain_text("90,")


def test_the_plan_is_built_without_javascript(open_page):
    page = open_page("/loot/plan/?game=genshin&goal=weapon:2&goal=character:1&pulls=200", java_script_enabled=False)
    page.get_by_label("Цель 1").select_option("")
    page.get_by_label("Ещё одна цель").select_option("weapon:1")
    page.get_by_role("button", name="Рассчитать").click()

    expect(headline(page)).to_contain_text("59,88")


def test_a_history_is_built_with_buttons_and_leads_to_the_plan(open_page):
    page = open_page("/loot/luck/?game=genshin&history=34")
    history, pulls = page.get_by_label("Ваши леги"), page.get_by_label("С какой крутки выпала ещё одна")
    pulls.fill("81")
    pulls.press("Enter")
    pulls.fill("78")
    page.get_by_role("button", name="+ Проигрыш").click()
    settled(page)
    page.get_by_role("button", name="81", exact=True).click()
    expect(page.locator(".hits .forbidden")).to_have_text("78п")

    page.locator(".hits .forbidden").click()
    page.get_by_role("link", name="Развернуть порядок").click()
    expect(history).to_have_value("78, 81п, 34")
    expect(headline(page)).to_contain_text("45,22")

    history.fill("70п 5 70п")
    page.get_by_role("link", name="Спланировать следующие крутки").click()
    expect(page.get_by_label("Персонаж: у меня гарант")).to_be_checked()
    expect(page.get_by_role("radio", name="3")).to_be_checked()
    page.go_back()
    expect(history).to_have_value(re.compile("70п,? 5,? 70п"))
