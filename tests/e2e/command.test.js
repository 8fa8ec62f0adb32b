// `gasket-motion render` and `preview`, as a lecturer runs them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { renameSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { readScriptFile } from "../../package/command/script-file.js";
import { COMMAND, eventually, plainPng, useFolder } from "./command.js";
import { BLUE, LIME, RED, TALK, colourOf, describeVideo, pixel, videoFrame } from "./exporting.js";
import { assertClose, until, useSite } from "./harness.js";
import { settled, shapesAt } from "./playground/desk.js";

const site = useSite();

test("a video rests at each pause, ends on the final state, and comes with its captions", async (t) => {
  const folder = useFolder(t, { "talk.js": TALK });
  const result = await folder.run("render talk.js --size 320x180 --fps 10");
  assert.deepEqual(result, { status: 0, stdout: "talk.mp4\ntalk.vtt\n", stderr: "" });
  const video = folder.read("talk.mp4");
  assert.equal((await describeVideo(video)).times.length, 10 * (1 + 2 + 1) + 1);
  const page = await site.blank(t);
  for (const [time, colour] of Object.entries({ 0.05: RED, 2.95: RED, 3.05: LIME, 3.95: LIME, 4.05: BLUE })) {
    const found = pixel({ data: await videoFrame(page, video, Number(time)), width: 320 });
    colour.forEach((channel, at) => assertClose(found[at], channel, 12));
  }
  const cues = "WEBVTT\n\n00:00:00.000 --> 00:00:03.000\nWhich &lt;colour&gt;?\n";
  assert.equal(folder.read("talk.vtt", "utf8"), cues);
  assert.deepEqual(folder.unfinished(), []);
});

test("many files make a still for each step, and one's error does not stop the rest", async (t) => {
  const folder = useFolder(t, {
    "broken.js": `console.log("so far \\u001b[2J");\n\nstage.circel();`,
    "talk.js": TALK,
    "lectures/pictured.js": `stage.image("figures/lime.png", { width: 100, height: 100 });`,
    "lectures/figures/lime.png": plainPng(LIME),
    "solid.js": `stage.sphere({ radius: 100, fill: "red" });`,
    "build/broken-1.png": "older",
  });
  const { status, stderr } = await folder.run(
    "render broken.js missing.js talk.js lectures/pictured.js solid.js --out build/ --format png --steps --size 160x90 --param width=800",
  );
  assert.equal(status, 1);
  assert.match(
    stderr,
    /^broken\.js: so far \ufffd\[2J\nbroken\.js:3: .*circel.*\nmissing\.js: there is no such file\n$/,
  );
  assert.deepEqual(folder.list("build"), [
    "broken-1.png",
    "pictured-1.png",
    "solid-1.png",
    "talk-1.png",
    "talk-2.png",
  ]);
  assert.equal(folder.read("build/broken-1.png", "utf8"), "older");
  const colours = ["talk-1", "talk-2"].map((name) => colourOf(folder.read(`build/${name}.png`), [10, 225]));
  assert.deepEqual(colours, [RED, BLUE]);
  assert.deepEqual(colourOf(folder.read("build/pictured-1.png")), LIME);
  const [red, green] = colourOf(folder.read("build/solid-1.png"));
  assert.ok(red > green + 80, "the sphere is red");
});

test("a still takes its time, theme and transparency", async (t) => {
  const folder = useFolder(t, { "talk.js": `${TALK}\nstage.rect({ x: 50, y: 50, fill: "ink" });` });
  await folder.run("render talk.js --out end.png --theme dark --transparent");
  const end = PNG.sync.read(folder.read("end.png"));
  assert.deepEqual([end.width, end.height, pixel(end, [790, 10])[3]], [1920, 1080, 0]);
  assert.ok(
    pixel(end, [50, 50]).every((channel) => channel > 200),
    "ink is pale on a dark page",
  );

  await folder.run("render talk.js --out still.svg --at 1.5 --size 800x450");
  const page = await site.newPage(t, { viewport: { width: 800, height: 450 } });
  await page.goto(pathToFileURL(join(folder.path, "still.svg")).href);
  assert.deepEqual(colourOf(await page.screenshot()), LIME);
});

test("a translucent shape keeps its colour in a transparent video", async (t) => {
  const folder = useFolder(t, {
    "half.js": `stage.rect({ fill: "red", opacity: 0.5 });\nawait stage.wait(0.1);`,
  });
  await folder.run("render half.js --out half.webm --transparent --size 320x180");
  const data = await videoFrame(await site.blank(t), folder.read("half.webm"), 0);
  [...RED, 128].forEach((channel, at) => assertClose(pixel({ data, width: 320 })[at], channel, 12));
});

test("a saved file renders as its script did, and a live page works from the disk", async (t) => {
  const folder = useFolder(t, { "talk.js": TALK });
  await folder.run("render talk.js --format gasket.json --param width=300");
  await folder.run("render talk.gasket.json --out talk.html --live");
  const page = await site.newPage(t, { offline: true });
  await page.goto(pathToFileURL(join(folder.path, "talk.html")).href);
  const isWide = (width) => document.querySelector("gasket-scene").player?.state().shapes[0].width === width;
  await until(page, isWide, 300);
  assert.equal(await page.title(), "talk");
  await page.getByRole("slider", { name: "Width" }).press("End");
  await until(page, isWide, 800);
});

test("a setting that the script cannot take is an error, and nothing is written", async (t) => {
  const folder = useFolder(t, { "talk.js": TALK, "other.js": "stage.circle();" });
  const refusals = {
    "talk.js --param width=9000": /^talk\.js: width must be a number from 100 to 800, not "9000"\n$/,
    "talk.js --param wdth=200": /no control named "wdth"\. It has width/,
    "talk.js --at 7": /time must be from 0 to 2 s/,
  };
  for (const [words, message] of Object.entries(refusals)) {
    const { status, stderr } = await folder.run(`render ${words} --format png`);
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
  assert.deepEqual(folder.list(), ["other.js", "talk.js"]);
});

test("wrong arguments are named before a browser starts", async (t) => {
  const folder = useFolder(t, { "a.js": "", "b/a.js": "", "c.gasket.json": "" });
  const refusals = {
    "a.js --out a.avi": /--out must end in a slash for a folder, or else in one of \.mp4/,
    "a.js b/a.js --out one.mp4": /2 scripts need a folder/,
    "a.js b/a.js": /a\.js and b\/a\.js would both make a\.mp4/,
    "c.gasket.json --format gasket.json": /would be written over/,
    "a.js --out a.mp4 --transparent": /--transparent is for webm, gif, png, svg/,
    "a.js --size big": /such as 1920x1080/,
    "a.js --at 2,5": /such as 2\.5/,
    "a.js": /nowhere is not a program\. Install .* --browser PATH/,
  };
  for (const [words, message] of Object.entries(refusals)) {
    const { status, stderr } = await folder.run(`render ${words}`, { CHROMIUM: "nowhere" });
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
  assert.match((await folder.run("render --help")).stdout, /--theme[^]*Examples:/);
});

test("an interrupted render leaves nothing half written, and keeps the older file", async (t) => {
  const noise = `const dots = Array.from({ length: 3000 }, (_, i) => stage.circle({ radius: 4, fill: stage.palette[i % 6] }));
    const anywhere = () => 800 * stage.random();
    await stage.to(dots, { x: anywhere, y: anywhere }, { duration: 0.2, repeat: 50000 });`;
  const folder = useFolder(t, { "long.js": noise, "long.mp4": "older" });
  const { child, ended } = folder.start("render long.js --size 640x360");
  await eventually(() => folder.unfinished().some((name) => name.endsWith(".mp4")));
  child.kill("SIGINT");
  assert.equal((await ended).status, 130);
  assert.deepEqual([folder.list(), folder.unfinished()], [["long.js", "long.mp4"], []]);
  assert.equal(folder.read("long.mp4", "utf8"), "older");
});

test("a terminal shows a progress bar", { skip: process.platform !== "linux" }, (t) => {
  const folder = useFolder(t, { "talk.js": TALK });
  const line = `"${process.execPath}" "${COMMAND}" render talk.js --out talk.gif --size 160x90`;
  const { stdout } = spawnSync("script", ["-qec", line, "/dev/null"], { cwd: folder.path, encoding: "utf8" });
  assert.match(stdout, /░+ 0% {2}talk\.js[^]*talk\.gif/);
});

test("only the pictures that a script names, in its own folder, reach the browser", async (t) => {
  const names = ["own.png", "../outside.png", "link.png", "frame${i}.png"];
  const pictures = [
    "outside.png",
    ...["own", "unnamed", "frame1", "frame2"].map((name) => `talk/${name}.png`),
  ];
  const folder = useFolder(t, {
    "talk/talk.js": names.map((name) => `stage.image(\`${name}\`);`).join("\n"),
    ...Object.fromEntries(pictures.map((name) => [name, plainPng(RED)])),
  });
  symlinkSync("../outside.png", join(folder.path, "talk/link.png"));
  const file = await readScriptFile(join(folder.path, "talk/talk.js"));
  assert.deepEqual(
    file.pictures.map(([name]) => name),
    ["own.png", "frame1.png", "frame2.png"],
  );
});

test("preview follows the file, keeps the playhead, and serves no other file", async (t) => {
  const moving = (x) =>
    `await stage.to(stage.circle({ x: 0 }), { x: ${x} }, { duration: 4, ease: "linear" });`;
  const folder = useFolder(t, { "move.js": moving(400), "notes.txt": "private" });
  const { printed } = folder.start("preview move.js");
  await eventually(() => printed.stdout.includes("Ctrl-C"));
  const [address] = /http:\/\/127\.0\.0\.1:\S+/.exec(printed.stdout);
  const page = await site.newPage(t);
  await page.goto(address);
  await until(page, () => window.player?.duration === 4);
  await settled(page);
  await page.evaluate(() => window.player.pause());
  assert.equal((await shapesAt(page, 1))[0].x, 100);

  // As many editors save.
  writeFileSync(join(folder.path, "move.js~"), moving(800));
  renameSync(join(folder.path, "move.js~"), join(folder.path, "move.js"));
  await until(page, () => window.player.state().shapes[0].x === 200);
  assert.equal(await page.evaluate(() => window.player.time), 1);
  await page.reload();
  await until(page, () => window.player?.duration === 4);
  assert.equal((await shapesAt(page, 2))[0].x, 400);

  const statusOf = (path, headers) =>
    new Promise((resolve) =>
      get(new URL(path, address), { headers }, (answer) => resolve(answer.destroy().statusCode)),
    );
  const statuses = [
    statusOf("/notes.txt"),
    statusOf("/..%2fpackage.json"),
    statusOf("/saves", { host: "elsewhere.test:80" }),
  ];
  assert.deepEqual(await Promise.all(statuses), [404, 404, 403]);
});
