// Runs `tictactoe demo` and opens it in Chromium, which must be on the PATH or in CHROMIUM.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

const BINARY = join(process.env.CARGO_TARGET_DIR ?? "target", "debug", "tictactoe");

export function launch() {
  const candidates = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}

export async function openPreview(browser, options) {
  const server = spawn(BINARY, ["demo"], { env: {}, stdio: ["ignore", "pipe", "inherit"] });
  const [printed] = await once(server.stdout, "data");
  const url = String(printed).match(/http:\S+/)[0];
  const page = await browser.newPage(options);
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("dialog", (dialog) => complaints.push(`alert ${dialog.message()}`));
  page.on("request", (request) => request.url().startsWith(url) || complaints.push(request.url()));
  await page.goto(url);
  await page.locator(".post").waitFor();

  const last = () => page.locator(".post").last();
  /** Does something, and waits until the page shows the answer. */
  const answered = async (action) => {
    // Any sooner, the bot would take it for the second half of a double tap.
    await page.waitForTimeout(450);
    const before = await page.locator("#posts").innerHTML();
    await action();
    await page.waitForFunction((before) => {
      const steady = (html) => html.replace(/<time.*?<\/time>/g, "");
      return steady(document.getElementById("posts").innerHTML) !== steady(before);
    }, before);
  };
  const button = (name, post = last()) => post.getByRole("button", { name, exact: true });
  return {
    page,
    last,
    button,
    answered,
    complaints,
    tap: (name, post) => answered(() => button(name, post).click()),
    run: (line) =>
      answered(async () => {
        await page.getByRole("combobox", { name: "Command" }).fill(line);
        await page.keyboard.press("Enter");
      }),
    /** On a phone, the buttons are behind another. */
    async skip(time) {
      const opener = page.getByRole("button", { name: "Skip ahead", exact: true });
      const isPhone = await opener.isVisible();
      if (isPhone) await opener.click();
      await page.getByRole("button", { name: `Skip ahead ${time}` }).click();
      if (isPhone) await page.keyboard.press("Escape");
    },
    async actAs(name) {
      const drawn = await page.locator(".post").first().elementHandle();
      await page.getByRole("radio", { name }).check();
      await drawn.waitForElementState("hidden");
    },
    async stop() {
      if (server.exitCode === null && server.kill()) await once(server, "exit");
    },
  };
}
