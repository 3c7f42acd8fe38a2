"""The page that plays, with real clicks and keys in Chromium."""

import json
import unittest

from browser import DESKTOP, PHONE, BrowserTest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

GAME = "1. e4 e5 2. Nf3 {" + "The usual move. " * 300 + "} (2. f4 exf4) 2... Nc6 3. Bb5 *"
GO_GAME = "(;SZ[5];B[ba];W[aa]C[Into the corner.](;B[ab]C[It is captured.];W[cc])(;B[cc];W[ab]))"
GO_PROBLEM = ("(;SZ[5]AB[ca][cb][bc]AW[ba][bb]C[Black to kill.]"
              "(;B[ab];W[ac];B[aa]C[Correct])(;B[aa];W[ab]C[Wrong]))")
CHESS_PROBLEM = """[b]White to play and mate in one.[/b]
[fen]6k1/5ppp/8/8/8/8/r3R3/4R1K1 w - - 0 1[/fen]
[hide]1.Re8#[/hide]"""


class PlayerTest(BrowserTest):
    def status(self):
        return self.find("#status").text

    def await_status(self, words):
        WebDriverWait(self.driver, 20, poll_frequency=0.05).until(lambda _: words in self.status())

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def move(self, text):
        link = next(link for link in self.find_all("main span[role=button]") if link.text == text)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'nearest'})", link)
        return link

    def live_shapes(self):
        return [shape.get_attribute("outerHTML") for shape in self.find_all("#live > *")]

    def click_square(self, name):
        positions = json.loads(self.find("#moves").get_attribute("textContent"))["positions"]
        _, left, top, side = next(square for position in positions for square in position.get("squares", [])
                                  if square[0] == name)
        x, y = self.driver.execute_script(
            "const p = new DOMPoint(...arguments).matrixTransform(live.getScreenCTM()); return [p.x, p.y]",
            left + side / 2, top + side / 2)
        actions = ActionChains(self.driver)
        actions.w3c_actions.pointer_action.move_to_location(int(x), int(y)).click()
        actions.perform()

    def test_a_click_shows_the_move_on_a_board_that_stays_in_view(self):
        for size in (DESKTOP, PHONE):
            with self.subTest(size):
                self.open(GAME, "--playable", size=size)
                self.move("1.e4").click()
                first = self.live_shapes()
                self.move("3.Bb5").click()
                self.assertEqual(self.status(), "3.Bb5")
                self.assertNotEqual(self.live_shapes(), first)
                board, link = self.box(self.find("#player")), self.box(self.move("3.Bb5"))
                self.assertTrue(board["top"] >= 0 and board["bottom"] <= size[1] and board["right"] <= size[0], board)
                self.assertTrue(link["bottom"] <= board["top"] or link["right"] <= board["left"], (link, board))
                self.assertLessEqual(self.driver.execute_script("return document.documentElement.scrollWidth"), size[0])

    def test_keys_and_buttons_step_through_lines_and_variations(self):
        self.open(GAME, "--playable")
        self.move("e5").click()
        for key, name in ((Keys.RIGHT, "2.Nf3"), (Keys.DOWN, "2.f4"), (Keys.END, "2...exf4"), (Keys.LEFT, "2.f4"),
                          (Keys.UP, "2.Nf3"), (Keys.END, "3.Bb5"), (Keys.HOME, "Start position")):
            self.press(key)
            self.assertEqual(self.status(), name)
        for _ in range(3):
            self.find("[aria-label='Next move']").click()
        self.assertEqual([choice.text for choice in self.find_all("#choices button")], ["2.Nf3", "2.f4"])
        self.find("#choices button:last-child").click()
        self.assertEqual(self.find("span.current").text, "2.f4")

    def test_a_move_is_reached_by_keyboard_alone(self):
        self.open(GAME, "--playable", size=PHONE)
        self.assertFalse(self.find("#player").is_displayed())
        self.press(Keys.TAB, Keys.TAB, Keys.ENTER)
        self.assertEqual(self.status(), "1...e5")
        self.press(Keys.ESCAPE)
        self.assertFalse(self.find("#player").is_displayed())

    def test_captured_stones_leave_the_board(self):
        self.open(GO_GAME, "--playable")
        numbers = []
        for _ in range(4):
            self.press(Keys.RIGHT)
            numbers.append(sorted(text.text for text in self.find_all("#live text")))
        self.assertEqual(numbers, [["1"], ["1", "2"], ["1", "3"], ["1", "3", "4"]])
        self.move("Dia. 1").click()
        self.press(Keys.LEFT, Keys.LEFT)
        self.assertEqual(self.status(), "White 2")

    def test_a_go_problem_is_solved_by_clicking(self):
        self.open(GO_PROBLEM, "--playable", size=PHONE)
        self.assertNotIn("Correct", self.find("main").text)
        self.find(".solve").click()
        start = self.live_shapes()[:-1]
        self.click_square("E1")
        self.assertEqual(self.status(), "Try again")
        self.click_square("A5")
        WebDriverWait(self.driver, 20).until(lambda driver: driver.execute_script(
            "return [...live.children].slice(0, -1).map((shape) => shape.outerHTML)") == start)
        self.click_square("A4")
        self.await_status("Your move")
        self.click_square("A5")
        self.await_status("Right!")

    def test_a_chess_problem_is_solved_by_keyboard(self):
        self.open(CHESS_PROBLEM, "--playable")
        self.find(".solve").send_keys(Keys.ENTER)
        self.press(*[Keys.RIGHT] * 4, *[Keys.DOWN] * 6, Keys.ENTER, Keys.LEFT, Keys.ENTER)
        self.assertEqual(self.status(), "Try again")
        self.press(Keys.RIGHT, Keys.ENTER, *[Keys.UP] * 6, Keys.ENTER)
        self.await_status("Right!")

    def test_it_reads_and_prints_without_script(self):
        self.open(GAME, "--playable", script=False)
        self.assertIn("2.f4 exf4", self.find("main").text)
        self.assertEqual([board.is_displayed() for board in self.find_all("main svg, #player")], [True, False])
        self.open(GAME, "--playable", media="print")
        self.assertFalse(self.find("#player").is_displayed())

    def test_it_is_dark_in_the_dark(self):
        self.open(GAME, "--playable", dark=True)
        self.assertEqual(self.find("body").value_of_css_property("background-color"), "rgba(28, 30, 33, 1)")
        self.assertEqual(self.find("#live text").value_of_css_property("fill"), "rgb(228, 230, 233)")

    def test_users_text_stays_text(self):
        words = "</script><script>document.title='x'</script><img src=x onerror=alert(1)> \"%1 &amp; <!--"
        record = f"(;SZ[3]GN[{words}];B[aa]LB[bb:<]C[{words}](;W[cc])(;W[ca]N[{words}]))"
        for options in ((), ("--playable",)):
            with self.subTest(options):
                self.open(record, "--font", "a</style><script>", *options)
                self.assertEqual(self.driver.title, words)
                self.assertEqual(self.find("main").text.count(words), 3)
                self.assertEqual(self.find_all("img"), [])
                self.assertEqual(len(self.find_all("script")), 2 * len(options))


if __name__ == "__main__":
    unittest.main()
