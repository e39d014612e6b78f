// The puzzles of `queens generate --sheet`, as a browser prints them.

import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratch } from "./hosts.js";
import { browserTest, queens } from "./rig.js";

browserTest("twelve puzzles take two pages and their key one, either way up", async (page) => {
  const folder = scratch();
  queens("generate", "8", "--count", "12", "--seed", "1", "--sheet", join(folder, "sheet.html"));
  for (const [file, pages] of Object.entries({ "sheet.html": 2, "sheet-key.html": 1 })) {
    await page.goto(String(pathToFileURL(join(folder, file))));
    for (const format of ["A4", "Letter"]) {
      for (const landscape of [false, true]) {
        const printed = (await page.pdf({ format, landscape })).toString("latin1");
        assert.equal(printed.match(/\/Type \/Page\b/g).length, pages, `${file} on ${format}`);
      }
    }
  }
});
