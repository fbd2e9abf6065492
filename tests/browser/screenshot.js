// Makes the README's picture of the preview: npm run screenshot

import { launch, openPreview } from "./preview.js";

const browser = await launch();
const viewport = { width: 800, height: 500 };
const preview = await openPreview(browser, { viewport, deviceScaleFactor: 1.5, colorScheme: "dark" });
await preview.tap("1");
await preview.tap("2");
await preview.page.mouse.move(0, 0);
await preview.page.screenshot({ path: "docs/preview.png" });
await Promise.all([preview.stop(), browser.close()]);
