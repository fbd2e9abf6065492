// The preview in a real browser, at a phone's width and at a desktop's.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, describe, test } from "node:test";

import { launch, openPreview } from "./preview.js";

const SCREENS = {
  phone: { viewport: { width: 320, height: 640 }, hasTouch: true, colorScheme: "light" },
  desktop: { viewport: { width: 1280, height: 800 }, colorScheme: "dark" },
};

const browser = await launch();
after(() => browser.close());

const shows = (locator, text) => locator.filter({ hasText: text }).waitFor({ timeout: 10_000 });

for (const [screen, options] of Object.entries(SCREENS)) {
  /** Every test also checks that nothing threw, left the machine or made the page scroll sideways. */
  const check = (name, steps) =>
    test(name, async (context) => {
      const preview = await openPreview(browser, options);
      context.after(() => Promise.all([preview.stop(), preview.page.close()]));
      await steps(preview);
      if (process.env.SCREENSHOTS) {
        await preview.page.screenshot({ path: `${process.env.SCREENSHOTS}/${screen} ${name}.png` });
      }
      const tooWide = await preview.page.$$eval("html, header, #scroller", (nodes) =>
        nodes.filter((node) => node.scrollWidth > node.clientWidth).map((node) => node.tagName),
      );
      assert.deepEqual([...preview.complaints, ...tooWide], []);
    });

  describe(screen, () => {
    check("a whole game by keyboard", async ({ page, last, button, answered }) => {
      await button("1").focus();
      await answered(() => page.keyboard.press("Enter"));
      assert.equal(await page.locator(":focus").textContent(), "X");
      await shows(page.locator("[aria-live]"), "AiBot played centre (5)");
      for (const [tabs, cell] of [[1, "2"], [2, "4"]]) {
        for (let tab = 0; tab < tabs; tab++) await page.keyboard.press("Tab");
        assert.equal(await page.locator(":focus").textContent(), cell);
        await answered(() => page.keyboard.press("Space"));
      }
      await shows(page.locator("[aria-live]"), "AiBot wins!");
      assert.ok(await button("6").isDisabled());
      await page.reload();
      await shows(last().locator("strong"), "AiBot wins!");
    });

    check("the channel stays on its newest message", async ({ last, run }) => {
      for (const line of ["/help", "/score", "/help", "/daily", "/tictactoe"]) await run(line);
      const { y } = await last().locator("strong").boundingBox();
      assert.ok(y > 0 && y < options.viewport.height, `its status is at ${y}`);
    });

    check("a start with a space and a colon in it", async ({ last, run }) => {
      await run("/settings timezone:berlin");
      await run("/arena starts:fri 20:00 weekly:True");
      await shows(last().locator("h3"), "Weekly");
    });

    check("a double tap picks a board and no cell", async ({ page, last, button, run, answered }) => {
      await run("/tictactoe variant:ultimate");
      await answered(() => button("5").dblclick());
      await page.waitForTimeout(600);
      await shows(last().locator("strong"), "Board: centre (5)");
      assert.equal(await last().getByText("AiBot played").count(), 0);
    });

    check("a duel picked by taps", async ({ page, last, tap, actAs, answered, skip }) => {
      await page.getByRole("button", { name: "Commands" }).click();
      for (const name of [/^\/tictactoe/, /^opponent/, "@Bo"]) {
        await page.getByRole("listbox").getByRole("option", { name }).click();
      }
      await answered(() => page.getByRole("button", { name: "Send" }).click());
      await shows(last().locator(".mention"), "@Bo");
      await shows(last().locator("time"), "in 10 minutes");
      await skip("1 minute");
      await shows(last().locator("time"), "in 9 minutes");
      await page.getByRole("radio", { name: "Bo ping" }).waitFor();
      await actAs("Bo");
      await tap("Accept");
      const board = page.locator(".post").nth(1);
      await tap("5");
      await shows(last(), /Only you can see this.*not your turn/);
      for (const [turn, cell] of [..."14253"].entries()) {
        await actAs(turn % 2 ? "Bo" : "Ada");
        await tap(cell, board);
      }
      await shows(last(), "Ada wins!");
      assert.equal(await page.locator(".post").getByText("not your turn").count(), 0);
    });

    check("a ping after a skip", async ({ page, last, tap, run, actAs, skip }) => {
      await run("/tictactoe opponent:Bo pace:relaxed");
      await skip("10 minutes");
      await actAs("Bo");
      await tap("Accept");
      await shows(last(), "@Ada, it's your turn against Bo.");
      await page.getByRole("radio", { name: "Ada manager ping" }).waitFor();
      await actAs("Ada");
      await tap("Show board");
      await tap("Resign");
    });

    check("a challenge from the Apps menu", async ({ page, last, answered }) => {
      await page.getByRole("button", { name: "Apps" }).click();
      await answered(() => page.getByRole("listbox").getByRole("option", { name: /Bo/ }).click());
      await shows(last().locator(".mention"), "@Bo");
    });

    check("a manager's tools", async ({ page, last, run, tap }) => {
      await run("/score-export");
      const download = page.waitForEvent("download");
      await last().getByRole("link", { name: /xlsx/ }).click();
      assert.equal(String(await readFile(await (await download).path())).slice(0, 2), "PK");
      await run("/arena minutes:5");
      await shows(last().locator("time"), "in 5 minutes");
      await run("/settings");
      await tap("Turn names off");
    });

    check("the bot's own posts", async ({ page, last, run, tap, skip }) => {
      await run("/arena starts:1h");
      await tap("Remind me");
      await skip("1 hour");
      await shows(last(), /tictactoe posted.*has begun! @Ada/);
      await run("/settings");
      await tap("Announce here");
      await skip("1 day");
      await shows(page.locator(".post:nth-child(7)"), "Daily puzzle");
    });

    check("a menu by keyboard", async ({ page, last, button, answered }) => {
      const menu = last().getByRole("combobox");
      await menu.press("ArrowUp");
      await menu.press("ArrowUp");
      await button("Choose").waitFor();
      await menu.press("Escape");
      assert.equal(await menu.inputValue(), "unbeatable");
      await menu.press("ArrowUp");
      await answered(() => page.keyboard.press("Enter"));
      await shows(last(), "Classic · Hard");
    });

    check("the way to the command box", async ({ page, last, run }) => {
      await page.keyboard.press("Tab");
      await page.keyboard.press("Enter");
      assert.equal(await page.locator(":focus").getAttribute("aria-label"), "Command");
      await page.keyboard.type("/arena minutes:4\n");
      await shows(page.getByRole("alert"), "from 5 to 120");
      await run("／arena\u3000minutes：３０");
      await shows(last().locator("time"), "in 30 minutes");
      await page.getByLabel("Language").selectOption("ja");
      assert.equal(await page.locator(".content:lang(ja)").count(), 0);
    });

    check("a header that a finger can use", async ({ page }) => {
      const sizes = await page.$$eval("header :is(input, select, button)", (nodes) =>
        nodes.filter((node) => node.offsetParent).flatMap((node) => [node.offsetWidth, node.offsetHeight]),
      );
      assert.equal(Math.min(...sizes), 44);
      const { width, height } = await page.locator("header").boundingBox();
      assert.ok(height < 56 || width < 250, "it is one row, or a sidebar");
    });

    check("an Ultimate move", async ({ last, tap, run }) => {
      await run("/tictactoe variant:ultimate difficulty:easy");
      await tap("5");
      await tap("1");
      const picture = last().getByRole("img", { name: /Board 5: X 1/ });
      assert.equal(await picture.evaluate((img) => img.decode().then(() => img.naturalWidth)), 600);
    });

    check("a hostile name", async ({ page, last, button, answered }) => {
      for (const name of ["**`a`** <@12> [b](http://c.d) \\", "<img src=x onerror=alert(1)>"]) {
        await page.waitForTimeout(450);
        await button("Change name").click();
        await page.getByRole("dialog").getByRole("textbox").fill(name);
        await answered(() => page.keyboard.press("Enter"));
        assert.equal(await last().locator(".content p").first().textContent(), `${name} 🇽 vs AiBot 🅾️`);
        assert.equal(await page.locator(":focus").textContent(), "Change name");
      }
    });

    check("completion, menus and languages", async ({ page, last, run, actAs, answered }) => {
      await answered(() => last().getByRole("combobox").selectOption("Easy"));
      await shows(last(), "Classic · Easy");
      await page.getByLabel("Language").selectOption("fr");
      await run("/tictactoe difficulty:unbeatable");
      await shows(last(), "Classique");
      await page.getByLabel("Language").selectOption("en-US");
      await run("/tictactoe difficulty: Top level first:My opponent");
      await shows(last(), "Ada 🅾️ vs AiBot 🇽");
      await actAs("Cleo");
      const line = page.getByRole("combobox", { name: "Command" });
      await line.fill("/score-reset");
      await line.press("Enter");
      await shows(page.getByRole("alert"), "for managers");
      await line.fill("");
      for (const typed of ["/ti", "va", "van"]) {
        await line.pressSequentially(typed);
        await line.press("Tab");
      }
      assert.equal(await line.inputValue(), "/tictactoe variant:vanishing ");
      await page.getByLabel("Language").selectOption("de");
      await run(await line.inputValue());
      await shows(last(), "Runde 1");
      await line.fill("/");
    });

    check("a server that has gone", async ({ page, stop }) => {
      await stop();
      await shows(page.getByRole("alert"), "The preview has stopped");
    });
  });
}
